"""R's rpart as a reference for trees of means."""

import shutil
import subprocess

from tests.conftest import unavailable

_SCRIPT = """
library(rpart); set.seed(1)
train <- read.csv("train.csv", stringsAsFactors = TRUE); test <- read.csv("test.csv")
fit <- rpart(y ~ ., train, cp = 0.001, xval = 5, minbucket = 1, minsplit = 2)
costs <- fit$cptable; best <- which.min(costs[, "xerror"])
cp <- costs[which(costs[, "xerror"] <= costs[best, "xerror"] + costs[best, "xstd"])[1], "CP"]
cat(sqrt(mean((predict(prune(fit, cp), test) - test$y)^2)))
"""


def rmse(train, test):
    """Of its tree for y, pruned by the one-standard-error rule, on the test rows."""
    if not shutil.which("Rscript"):
        unavailable("Debian's r-cran-rpart package is not installed")
    train.to_csv("train.csv", index=False)
    test.to_csv("test.csv", index=False)
    return float(subprocess.run(["Rscript", "-e", _SCRIPT], capture_output=True, check=True).stdout)
