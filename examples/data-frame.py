"""Solves the rooms in a pandas data frame, and joins the results back on."""
import io
import subprocess

import pandas as pd

rooms = pd.DataFrame({
    "level": ["hall", "cellar", "typo"],
    "grid": [["o.x*", "...."], ["ox*"], ["o?*"]],
})

# Only the columns that state the puzzle are sent. Each line gets one result, even a bad line.
lines = rooms[["grid"]].to_json(orient="records", lines=True)
command = ["gridsolve", "clean", "--format", "json", "--exit-zero"]
output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout

results = pd.read_json(io.StringIO(output), lines=True, dtype={"moves": "Int64"})
solved = rooms.join(results.set_axis(rooms.index))
print(solved[["level", "status", "moves", "route"]].to_csv(index=False), end="")
