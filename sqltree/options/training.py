"""The options of the commands that fit a model."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, field
from os import PathLike
from typing import Annotated, ClassVar, Literal

from sqltree.errors import InputError
from sqltree.options.base import (
    Codebook,
    File,
    IncludeCollapsed,
    KeepVersions,
    Limit,
    Names,
    Option,
    Options,
    Progress,
    Replace,
    Scalar,
    Where,
    at_least,
    between,
)
from sqltree.options.models import MinCell, Office, RowWeighting, Student, check_page

DEEPEST = 200
EVERY_COLUMN = "*"
NOT_FOR_ROWS = "To weigh rows, use --row-weight or --row-count."

_SHARE = Limit(lambda value: 0 < value <= 1, "above 0 and at most 1, such as 0.1")
_LEVEL = Limit(lambda value: 0 < value < 1, "between 0 and 1, such as 0.99")
_HOLDOUT = Limit(lambda value: 0.001 <= value <= 0.999, "the share of rows to test on, such as 0.3")
_LAG = between(1, 200)
_FOLDS = between(2, 100)
_HALF = Limit(lambda value: 0 < value <= 0.5, "above 0 and at most 0.5")

Name = Annotated[str, Option("The name to store it under.", "MODEL", is_argument=True)]
Baselines = Annotated[
    Names, Option("scikit-learn's classifiers to add, or all. They fetch records.", "A,B")
]


class Settings(Options):
    """What learners can be told. Each learner names those that it takes, and its own defaults."""

    algorithm: Annotated[
        str, Option("chi2, scorecard, best-first, id3, c45, cart, gain-ratio or weighted.", "NAME")
    ] = "chi2"
    max_depth: Annotated[int, Option("The most questions on a path.", "N", between(0, DEEPEST))] = (
        DEEPEST
    )
    min_leaf: Annotated[
        int, Option("The fewest rows in a leaf.", "N", at_least(1), "20; c45 2; others 1")
    ] = 1
    min_split: Annotated[
        int, Option("The fewest rows in a node that is split.", "N", at_least(2))
    ] = 2
    max_bins: Annotated[
        int,
        Option(
            "Group a column's values into at most N ranges.",
            "N",
            between(2, 10_000),
            "32; best-first and scorecard 20; id3 and weighted 5; others 1024",
        ),
    ] = 1024
    max_leaves: Annotated[
        int | None,
        Option("Keep only the splits that gain most.", "N", at_least(1), "all; best-first 16"),
    ] = None
    max_rules: Annotated[int, Option("The most rules on the card.", "N", between(1, 30))] = 15
    first: Annotated[
        str | None, Option("The first question: a column, or one such as gpa<2.0.", "COL")
    ] = None
    complete_cases: Annotated[bool, Option("Drop rows with any missing feature.")] = False
    seed: Annotated[int, Option("For whatever is drawn at random.", "N", at_least(0))] = 1
    significance: Annotated[
        float,
        Option(
            "The test that a split, or a card's first rule, must pass. 0.99 is 0.01.",
            "LEVEL",
            _LEVEL,
            "0.9999; scorecard 0.99",
        ),
    ] = 0.9999
    sampling_error: Annotated[
        float,
        Option("Split only where a rate is known to within E. 1 turns this off.", "E", _SHARE),
    ] = 0.05
    error_at: Annotated[Literal["node", "children"], Option("Where that must hold.")] = "node"
    one_sided: Annotated[bool, Option("Judge a split by its purer side only.")] = False
    permutations: Annotated[
        int, Option("Test a split against N random tables.", "N", between(0, 10**7))
    ] = 0
    prune: Annotated[bool, Option("Keep the tree as grown. Also for weighted.")] = True
    confidence: Annotated[float, Option("c45: lower prunes more.", limit=_HALF)] = 0.25
    prune_folds: Annotated[int, Option("cart: folds that choose the pruning.", "K", _FOLDS)] = 5
    weights: Annotated[
        File, Option(f"Each column's weight. {NOT_FOR_ROWS}", "TABLE|FILE", path="maybe")
    ] = ""
    associations: Annotated[
        File, Option("Which columns are associated.", "TABLE|FILE|pca", path="maybe")
    ] = ""
    t: Annotated[float, Option("The share of others' split information.", limit=between(0, 1))] = (
        0.5
    )
    tune_t: Annotated[bool, Option("Choose t on held-out rows.")] = False

    @property
    def alpha(self) -> float:
        """The significance level. People write it as 0.99 or as 0.01, and mean the same."""
        return min(self.significance, 1 - self.significance)


class _Outcome(Options, kw_only=False):
    """The rows to learn from, and the outcome to predict."""

    table: Annotated[str, Option("A table, a view or schema.table.", "T")]
    target: Annotated[str, Option("The outcome to predict.", "COL")]
    _: KW_ONLY
    positive: Annotated[
        Scalar | None,
        Option(
            "Predict this value, or A,B, against the rest.", "VALUE", default="1, true, Y or yes"
        ),
    ] = None
    where: Where = None
    progress: Progress | None = None


class Reading(_Outcome):
    """How a table's rows and values are to be read."""

    include_collapsed: IncludeCollapsed = False
    student: Student = None
    order: Annotated[
        Mapping[str, Names], Option("The order of a text column's values.", "COL=A,B,C")
    ] = field(default_factory=dict)
    missing: Annotated[
        Mapping[str, Scalar | Sequence[Scalar]], Option("Values that mean missing.", "COL=0,999")
    ] = field(default_factory=dict)
    codebook: Codebook = None


class ColumnReading(RowWeighting, Reading):
    """What the columns' numbers mean, and how the rows are counted."""

    numeric: Annotated[bool, Option("Take a target of whole numbers as a number.")] = False
    categorical: Annotated[
        Names, Option("Treat these numbers or dates as codes. The target can be one.", "A,B")
    ] = ()
    jobs: Annotated[int, Option("The most connections to count on.", "N", between(1, 32))] = 2
    temp_tables: Annotated[bool, Option("Never copy a large table's bins on the server.")] = True

    @property
    def copy_connections(self) -> int:
        """How many connections a temporary copy of the rows may take."""
        return self.jobs if self.temp_tables else 0


class _Columns(ColumnReading):
    """Which columns are features, and how their values are grouped."""

    features: Annotated[Names | None, Option("Use only these columns.", "A,B")] = None
    exclude: Annotated[Names, Option("Leave these columns out.", "A,B")] = ()
    include: Annotated[Names, Option("Add identifiers, years or audited columns.", "A,B")] = ()
    bins: Annotated[
        Mapping[str, Scalar],
        Option("Cut a column only at multiples of WIDTH.", "COL=WIDTH", flags=("--bin",)),
    ] = field(default_factory=dict)
    cuts: Annotated[
        Mapping[str, Scalar | Sequence[Scalar]],
        Option("Ask only whether it is below these.", "COL=2.0,3.0", flags=("--cut",)),
    ] = field(default_factory=dict)


class Training(Settings, _Columns):
    """How to fit a model on a table's rows."""

    headings: ClassVar[Mapping[str, str]] = {
        "Which columns to use": "features exclude include",
        "How to read their values": "categorical order missing complete_cases bins cuts codebook",
        "Rows that repeat a student, or stand for several": "student row_count row_weight",
        "The learner, and the size of its model": (
            "algorithm max_depth max_leaves min_leaf min_split max_bins first seed"
        ),
        "The load on a server": "jobs temp_tables",
        "For chi2, the default learner": (
            "significance sampling_error error_at one_sided permutations"
        ),
        "For scorecard": "max_rules",
        "For c45 and cart, the textbook learners": "prune confidence prune_folds",
        "For weighted, a specialised learner": "weights associations t tune_t",
    }


class _Named(Options, kw_only=False):
    """The name to store a model under."""

    name: Name


class Train(Training, _Named):
    """The options of `train`."""

    keep_versions: KeepVersions = None


class Validating(Training):
    """Which rows train and which test."""

    headings: ClassVar[Mapping[str, str]] = {
        "Which rows train, and which test": (
            "backtest lag test_values between among forward folds holdout within"
        ),
        "The page": "output min_cell replace",
        **Training.headings,
    }

    between: Annotated[str | None, Option("Train on each cohort, test on each other.", "COL")] = (
        None
    )
    among: Annotated[str | None, Option("Test on each cohort, trained on the rest.", "COL")] = None
    forward: Annotated[bool, Option("Train only on cohorts before the tested one.")] = False
    backtest: Annotated[
        str | None, Option("Test on each value, trained on the outcomes known by then.", "COL")
    ] = None
    lag: Annotated[
        int | None,
        Option("Backtest on rows at least N values earlier.", "N", _LAG, "a cohort's own"),
    ] = None
    test_values: Annotated[
        str | Sequence[str | int], Option("Backtest only these values.", "A,B", default="all")
    ] = ()
    holdout: Annotated[
        float | None, Option("Test on this share of the rows.", "SHARE", _HOLDOUT)
    ] = None
    within: Annotated[str | None, Option("Make a holdout run within each cohort.", "COL")] = None
    folds: Annotated[int | None, Option("Cross-validate, stratified by class.", "K", _FOLDS)] = None
    output: Annotated[
        File | None,
        Option(
            "Also write a page.", "FILE.html", flags=("-o", "--report", "--output"), path="output"
        ),
    ] = None
    min_cell: MinCell = None
    office: Office = None
    noun: Annotated[str, Option("What the rows are, on the page.")] = "students"
    replace: Replace = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_page(self, self.output, ["min_cell", "office", "noun", "replace"])


class Validate(Validating):
    """The options of `validate`."""

    sweep: Annotated[
        Mapping[str, Sequence[Scalar]],
        Option("Repeat for each value of a setting, as in min-leaf=20,50.", "SETTING=A,B"),
    ] = field(default_factory=dict)


class Compare(Validating):
    """The options of `compare`."""

    algorithms: Annotated[Names, Option("The learners.", "A,B", default="all but weighted")] = ()
    baselines: Baselines = ()
    sample: Annotated[
        int | None, Option("The most records for the baselines.", "N", between(10, 50_000), "5000")
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.sample and not self.baselines:
            raise InputError("--sample goes with --baselines.")


class Popularity(Options, kw_only=False):
    """The options of `popularity`."""

    table: Annotated[str, Option("A row per college and year.", "T")]
    item: Annotated[str, Option("The college.", "COL")]
    time: Annotated[str, Option("The year.", "COL")]
    value: Annotated[str, Option("The passing score.", "COL")]
    _: KW_ONLY
    forecast: Annotated[int, Option("The year to forecast.", "YEAR")]
    by: Annotated[Names, Option("Rank and forecast within each group of these.", "A,B")] = ()
    where: Where = None
    into: Annotated[str | None, Option("Write the forecasts to this table.", "TABLE")] = None
    model: Annotated[str, Option("The name to store it under.", "NAME")] = "popularity"
    window: Annotated[int, Option("The most years to look back.", "N", between(2, 30))] = 6
    min_split: Annotated[int, Option("The fewest rows in a node that is split.", "N")] = 10
    min_leaf: Annotated[int, Option("The fewest rows in a leaf.", "N")] = 20
    baselines: Baselines = ()
    replace: Replace = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.into is None:
            self.refuse(["replace"], "goes with --into.")


class FitPlane(_Outcome, _Named):
    """The options of `plane`."""

    features: Annotated[Names, Option("Columns of marks, each a component.", "A,B")] = ()
    groups: Annotated[
        Mapping[str, Names],
        Option(
            "A component that averages columns. hw* matches many.", "NAME=A,B", flags=("--group",)
        ),
    ] = field(default_factory=dict)
    full_marks: Annotated[
        float | Mapping[str, float],
        Option("Of a column, a group, or all.", "[NAME=]N", default="each column's highest mark"),
    ] = field(default_factory=dict)
    pass_mark: Annotated[float | None, Option("The least value of the target that passes.")] = None


class FitNetwork(Reading, _Named):
    """The options of `network`."""

    theory: Annotated[
        Sequence[File] | PathLike[str],
        Option("Constructs and arrows, in TOML. Several are compared.", "FILE", path="input"),
    ]
