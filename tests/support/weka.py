"""Weka as a reference: its example sets, and its trees' predictions."""

import io
import re
import shutil
import subprocess
from pathlib import Path

import pandas as pd

from tests.conftest import unavailable

JAR, EXAMPLES = Path("/usr/share/java/weka.jar"), Path("/usr/share/doc/weka/examples")


def example(name):
    """The file's path and its rows, with the class in a column called y."""
    if not (JAR.exists() and EXAMPLES.is_dir() and shutil.which("java")):
        unavailable("Debian's weka package is not installed")
    text = (EXAMPLES / f"{name}.arff").read_text(encoding="utf-8")
    names = re.findall(r"(?im)^@attribute\s+'?([^\s']+)", text)
    lines = re.split("(?i)@data", text)[1]
    options = {"quotechar": "'", "comment": "%", "dtype": str, "skipinitialspace": True}
    rows = pd.read_csv(io.StringIO(lines), names=[*names[:-1], "y"], **options)
    return EXAMPLES / f"{name}.arff", rows


def as_arff(rows, path):
    declared = (f"@attribute {name} {{{','.join(rows[name].unique())}}}\n" for name in rows)
    path.write_text(
        f"@relation r\n{''.join(declared)}@data\n{rows.to_csv(index=False, header=False)}",
        encoding="utf-8",
    )
    return path


def run_weka(classifier, path, *options):
    """The printed tree, and each training row's chance of the class predicted for it, by name."""
    command = ["java", "-cp", JAR, f"weka.classifiers.trees.{classifier}", "-t", path, *options]
    tree = subprocess.check_output([*command, "-no-cv"], text=True)
    listed = subprocess.check_output([*command, "-T", path, "-p", "0"], text=True)
    found = re.findall(r"(?m)^\s*\d+\s+\d+:\S+\s+\d+:(\S+)[\s+]+([\d.]+)", listed)
    return tree, [(label, float(chance)) for label, chance in found]
