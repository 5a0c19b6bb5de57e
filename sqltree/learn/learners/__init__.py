"""The tree learners, with one file for each paper or classic algorithm."""

from sqltree.learn.learner import Learner
from sqltree.learn.learners.best_first import BestFirst
from sqltree.learn.learners.c45 import C45
from sqltree.learn.learners.cart import Cart
from sqltree.learn.learners.chi2 import ChiSquared
from sqltree.learn.learners.gain_ratio import GainRatio
from sqltree.learn.learners.id3 import Id3
from sqltree.learn.learners.weighted import Weighted

TREE_LEARNERS: dict[str, type[Learner]] = {
    "chi2": ChiSquared,
    "id3": Id3,
    "c45": C45,
    "cart": Cart,
    "gain-ratio": GainRatio,
    "weighted": Weighted,
    "best-first": BestFirst,
}
