"""A learner and a kind of model from outside the package, through its seams alone."""

from dataclasses import dataclass

import pytest

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import raw
from sqltree.kinds import KINDS
from sqltree.kinds.results import TrainedModel
from sqltree.kinds.tree.kind import LearnedKind
from sqltree.learn.learner import LearnedParts, Learner
from sqltree.model.model import Model
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.pages import page
from sqltree.score.scorers import Scorer, signature
from sqltree.store.validation import require
from tests.support.client import cli, cli_json, run
from tests.support.samples import create_xy


class Rate(Model):
    kind = "rate"
    inputs = ()


class BaseRate(Learner):
    def fit(self, *, explain):
        others, positives = self.counter.totals.tolist()
        return LearnedParts(
            (), model_type=Rate, figures={"toy": {"rate": positives / (others + positives)}}
        )


class RateModel(TrainedModel):
    def document(self):
        return dict(self.model.figures["toy"])

    def text(self):
        return f"Everyone: {self.document()['rate']:.0%}"


@dataclass(frozen=True)
class RateScorer(Scorer):
    model: Model
    compiler: Compiler
    place = raw("1")

    def rest(self, place):
        rate, spelling = self.model.figures["toy"]["rate"], self.compiler.dialect
        called = spelling.string(self.model.outcome.labels[rate >= 0.5])
        scores = {"prediction": raw(called), "probability": raw(spelling.double(rate))}
        return scores | signature(self.model, spelling)


class RateKind(LearnedKind):
    model_type = Rate

    @property
    def learners(self):
        return {"base-rate": BaseRate}

    def check(self, model):
        require("toy" in model.figures, "it has no rate")

    def result(self, model):
        return RateModel(model)

    def page(self, model, tests, options, notices):
        return page("base.html", notices, title=str(RateModel(model)), guard=Guard())

    def scorer(self, model, spelling, columns):
        return RateScorer(model, Compiler(spelling, columns))


@pytest.mark.engines("sqlite", "postgresql")
def test_a_toy_learner_and_kind_train_store_score_and_report(db, url, monkeypatch):
    monkeypatch.setitem(KINDS, "rate", RateKind())
    create_xy(url, "INTEGER", [(1, 1, 30), (2, 0, 10)])
    train = "train", "m", "--db", url, "--table", "t", "--target", "y", "--algorithm", "base-rate"
    assert cli_json(*train) == {"rate": 0.75, "notices": []}
    assert cli("show", "m", "--db", url).stdout == "Everyone: 75%\n"
    db.score("m", "t", into="s")
    db.score("m", "t", view="v")
    for source in ("s", "v", f"({db.export('m', key='id')}) exported"):
        assert run(url, f"SELECT DISTINCT prediction, probability FROM {source}") == [("1", 0.75)]
    assert "Everyone: 75%" in db.report("m", "m.html").read_text(encoding="utf-8")
    db.export("m", "json", "m.json")
    assert str(db.import_model("m.json", name="copy")) == "Everyone: 75%"
    assert db.drop("copy") == ["copy@1"]
