"""Solves JSON Lines of rooms on a Spark cluster, with one line of JSON out for each line in.

    spark-submit spark.py INPUT OUTPUT [--map FILE] [OPTIONS OF gridsolve clean]

INPUT and OUTPUT are paths that Spark can reach. Each machine needs gridsolve and node on the same PATH as here.
"""

import argparse
import os
import shlex

from pyspark import SparkContext, SparkFiles

parser = argparse.ArgumentParser(allow_abbrev=False)
parser.add_argument("input")
parser.add_argument("output")
parser.add_argument("--map")
args, options = parser.parse_known_args()

spark = SparkContext(appName="gridsolve")

# Spark gives each task one core. With --exit-zero, a bad or unproven room gets its line and fails nothing.
# With --keep, a partition is read as JSON even if its first line is damaged.
command = ["gridsolve", "clean", "--jobs", "1", "--format", "json", "--keep", "id", "--exit-zero", *options]
if args.map:
    spark.addFile(args.map)
    command += ["--map", os.path.basename(args.map)]


def in_folder_of_map(lines):
    os.chdir(SparkFiles.getRootDirectory())  # This is where addFile puts the map.
    return lines


rooms = spark.textFile(args.input).filter(str.strip)
results = (
    rooms.mapPartitions(in_folder_of_map)
    # By default, pipe gives the command no PATH, and ignores its exit status.
    .pipe(shlex.join(command), env={"PATH": os.environ["PATH"]}, checkCode=True)
    .cache()
)

room_count, result_count = rooms.count(), results.count()
if result_count != room_count:
    raise SystemExit(f"{room_count} lines went in, but {result_count} came out")
results.saveAsTextFile(args.output)
