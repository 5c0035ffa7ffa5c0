from mafiacfg.cli import main

main(prog_name="mafiacfg")
