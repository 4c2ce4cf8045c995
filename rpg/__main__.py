from rpg.cli import main

main(prog_name="rpg")
