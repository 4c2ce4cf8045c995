import os

from rpg.cli import main

# run.py says how it was started, so that advice names a command that the user has.
main(prog_name=os.environ.get("TILEWALKER_COMMAND", "rpg"))
