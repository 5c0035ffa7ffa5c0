// A text alone, to learn whether the fonts have all of its characters.

#sys.inputs.data
