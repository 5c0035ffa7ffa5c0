# How an option's value reads where a text quotes it.
"yes": "yes"
"no": "no"
none: none
