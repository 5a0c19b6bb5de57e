"""From theory files and a table to a network."""

import math
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from sqltree.count.target import Target
from sqltree.count.training_rows import TrainingRows
from sqltree.db.database import Database
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows, Snapshot, with_snapshot
from sqltree.errors import InputError, SourceChangedError
from sqltree.kinds.network.arrows import ROWS_EACH, ArrowTests
from sqltree.kinds.network.directions import check_ends, class_scores, stated_directions
from sqltree.kinds.network.evidence import stored_figures
from sqltree.kinds.network.levels import FINE_STEPS, STEPS, Scale, Scaler, position_terms
from sqltree.kinds.network.network import (
    Construct,
    Count,
    Fit,
    Level,
    Network,
    NetworkModel,
    Parent,
)
from sqltree.kinds.network.strata import Cells
from sqltree.kinds.network.tables import Observed, summed_to
from sqltree.kinds.network.theory import Graph, Signs, Theory, among_measured, read_theory
from sqltree.kinds.training import Trainer
from sqltree.learn.logistic import Floats
from sqltree.model.conditions import OneOf, Term
from sqltree.model.facts import AUDIT
from sqltree.model.model import Model
from sqltree.model.nodes import Node, Tree
from sqltree.options.base import declared
from sqltree.options.training import FitNetwork, Reading, Training
from sqltree.store import records
from sqltree.store.store import Store

NETWORK, CELL = "network", "cell"
_MOST_COMBINATIONS = 250_000
_MOST_CELLS = 20_000
_MOST_GROUPS = 100


def fit(database: Database, store: Store, options: FitNetwork) -> Model:
    """Fits each theory to the table, and returns the model of the best."""
    given = options.theory
    paths = list(map(Path, [given] if isinstance(given, os.PathLike) else given))
    if not paths:
        raise InputError("Name a theory file with --theory.")
    with database.session() as session:
        relation = session.relation(options.table)
    theories = [
        _with_table_names(read_theory(p, relation.column(options.target).name), relation)
        for p in paths
    ]
    measured = _shared_constructs(theories)
    reading = {name: getattr(options, name) for name in options.given & declared(Reading).keys()}
    features = [column for columns in measured.values() for column in columns]
    binned = {"features": features, "algorithm": "best-first", "max_bins": STEPS}
    trainer = Trainer.checked(database, Training.of(reading | binned))
    store.prepare()

    def fitted(snapshot: Snapshot) -> Model:
        target = trainer.target(snapshot)
        target.outcome.require_classes(
            f"A network predicts classes, and '{options.target}' is a number."
        )
        return _model(options.name, trainer, trainer.profiled(snapshot, target), theories, measured)

    return with_snapshot(database, fitted, options.progress)


def _shared_constructs(theories: Sequence[Theory]) -> dict[str, Signs]:
    """The measured constructs with their columns, on which all the theories must agree."""
    measured = {name: columns for name, columns in theories[0].constructs.items() if columns}
    for other in theories[1:]:
        for name in {**measured, **other.constructs}:
            if measured.get(name, {}) != other.constructs.get(name, {}):
                raise InputError(
                    f"{theories[0].name} and {other.name} give '{name}' different columns or "
                    "directions, so their fits cannot be compared. Give both the same measured "
                    "constructs."
                )
    return measured


def _with_table_names(theory: Theory, relation: Relation) -> Theory:
    """The theory with its columns named as the table names them."""
    owners: dict[str, str] = {}
    for construct, given in theory.constructs.items():
        for name in (relation.column(name).name for name in given):
            if owners.setdefault(name, construct) != construct:
                raise InputError(
                    f"{theory.name}: '{name}' measures both '{owners[name]}' and '{construct}', "
                    "which would tie them together whatever the data says. Choose one."
                )
    constructs = {
        construct: {relation.column(name).name: sign for name, sign in given.items()}
        for construct, given in theory.constructs.items()
    }
    return replace(theory, constructs=constructs)


def _model(
    name: str,
    trainer: Trainer,
    training: TrainingRows,
    theories: Sequence[Theory],
    measured: Mapping[str, Signs],
) -> Model:
    """The network, with the totals and the tree that score it."""
    scaler, target = Scaler(training), training.target
    scales = scaler.scales(measured)
    labels = {name: scale.labels for name, scale in scales.items()}
    labels[target.column.name] = target.outcome.labels
    positions = {}
    if any(scale.joins_values for scale in scales.values()):
        finer = replace(trainer, options=trainer.options.with_changes(max_bins=FINE_STEPS))
        positions = position_terms(scales, finer.profiled(training.snapshot, target).counter)
    counts, cells = _count_levels(training, scaler, scales, positions)
    network, scores = _best_network(theories, labels, counts, cells, scales, target)
    # The last place on a construct's axis has the rows that lack it.
    by_level = [summed_to(counts, [axis, len(scales)])[:-1] for axis in range(len(scales))]

    radices = [len(labels[name]) + 1 for name in network.scored]
    if math.prod(radices) > _MOST_CELLS:
        raise InputError(f"The target's parents have over {_MOST_CELLS:,} combinations. Join some.")
    terms = [
        Term(
            OneOf(scales[name].totals[-1].name, (Decimal(level),)),
            level * math.prod(radices[i + 1 :]),
        )
        for i, name in enumerate(network.scored)
        for level in range(1, radices[i])
    ]
    cell = scaler.total(CELL, terms)
    axes = [*map(list(labels).index, network.scored), len(scales)]
    by_cell = summed_to(counts, axes).reshape(-1, counts.shape[-1])
    totals = (*(total for scale in scales.values() for total in scale.totals), cell)
    settings = {"algorithm": NETWORK, "theory": network.theories[0].name}
    settings |= {AUDIT: ",".join(trainer.facts.audit)} if trainer.facts.audit else {}
    tree = _tree_of_cells(cell.name, by_cell, network.probabilities)
    model = NetworkModel(
        name=name,
        created_at=records.now(),
        source=trainer.source(training, target.n),
        settings=settings,
        columns=training.columns + totals,
        outcome=target.outcome,
        trees=(tree,),
        figures=stored_figures(by_level, scores),
        details=network,
    )
    return training.checked(model) if target.students else model


def _count_levels(
    training: TrainingRows,
    scaler: Scaler,
    scales: Mapping[str, Scale],
    positions: Mapping[str, Sequence[Term]],
) -> tuple[Floats, Cells]:
    """The rows by each construct's level or its lack, and by class, and their cells' sums."""
    snapshot, target = training.snapshot, training.target
    shape = [*(len(scale.labels) + 1 for scale in scales.values()), len(target.outcome.labels)]
    if math.prod(shape) > _MOST_COMBINATIONS:
        raise InputError(
            f"The constructs' levels make {math.prod(shape):,} combinations, and the limit is "
            f"{_MOST_COMBINATIONS:,}. Join some constructs, or leave some unmeasured."
        )
    keys = [scaler.compiler.total(scale.totals[-1].terms) for scale in scales.values()]
    keys.append(target.class_number(snapshot.dialect))
    pairs = list(combinations_with_replacement(range(1 + len(positions)), 2))

    # The limit keeps the engine from working a position out again for each product.
    inner = target.rows.select(*keys, *map(scaler.compiler.total, positions.values()))
    placed = inner.limit(2**62).subquery("placed")
    grouping, own = list(placed.c)[: len(keys)], list(placed.c)[len(keys) :]
    crossed = (a * b for a, b in combinations_with_replacement(own, 2))
    sums = Rows(placed).grouped(grouping, *map(sa.func.SUM, [*own, *crossed]))
    (cells,) = snapshot.each("Counting the levels", [sums])
    fetched = np.array(cells, dtype=np.int64)
    levels, totals = np.split(fetched, [len(keys)], axis=1)
    counts = np.zeros(shape)
    np.add.at(counts, tuple(levels.T), totals[:, 0])
    if counts.reshape(-1, shape[-1]).sum(axis=0).tolist() != target.class_counts.tolist():
        raise SourceChangedError
    # The count and the plain sums are the products with 1, so the totals come in `pairs`' order.
    products = np.zeros((len(fetched), 1 + len(positions), 1 + len(positions)))
    for (i, j), total in zip(pairs, totals.T, strict=True):
        products[:, i, j] = products[:, j, i] = total
    sizes = {name: len(scale.labels) for name, scale in scales.items()}
    sizes[target.column.name] = shape[-1]
    return counts, Cells(sizes, levels, list(positions), products)


def _best_network(
    theories: Sequence[Theory],
    labels: Mapping[str, Sequence[str]],
    counts: Floats,
    cells: Cells,
    scales: Mapping[str, Scale],
    target: Target,
) -> tuple[Network, Floats]:
    """The network of the theory with the lowest BIC, and that theory's scores for the classes."""
    margins = {n: summed_to(counts, [i]).astype(int) for i, n in enumerate(labels)}
    lacking = {name: int(margins[name][len(labels[name]) :].sum()) for name in labels}
    counts = counts[tuple(slice(len(labels[name]) + bool(lacking[name])) for name in labels)]
    n, fits = int(counts.sum()), []
    items = [item for scale in scales.values() for item in scale.items]
    unordered = {name: s.items[0].column_name for name, s in scales.items() if not s.is_ordered}
    for theory in theories:
        check_ends(theory, items, unordered)
        graph = among_measured(theory.graph, labels)
        ordered = counts.transpose([*map(list(labels).index, graph)])
        observed = Observed(list(graph), [len(labels[name]) for name in graph], ordered)
        graph = {
            name: [p for p in graph[name] if observed.vary_together(name, p)] for name in graph
        }
        _check_size(theory, graph, labels, n)
        fitted = observed.fitted(graph)
        scores = class_scores(theory, target.outcome, target.class_counts)
        tests = ArrowTests(theory, observed, cells, scores, target.repeats)
        fits.append((Fit(theory.name, fitted.log_likelihood, fitted.parameters), tests, fitted))
    fits.sort(key=lambda each: round(each[0].bic(n), 4))
    _, tests, fitted = fits[0]
    theory = tests.theory
    totals = {name: scale.totals[-1].name for name, scale in scales.items()}
    network = Network(
        constructs=[
            Construct(name, totals.get(name), lacking.get(name, 0)) for name in theory.graph
        ],
        levels=[
            Level(name, label, int(rows))
            for name in labels
            for label, rows in zip(labels[name], margins[name], strict=False)
        ],
        items=items,
        arrows=[*tests.claimed(fitted), *tests.suggested(fitted)],
        parents=[
            Parent(name, parent) for name, parents in fitted.graph.items() for parent in parents
        ],
        counts=[
            Count(name, rows)
            for name, table in fitted.tables.counts.items()
            for rows in table.ravel().tolist()
        ],
        theories=[fit for fit, *_ in fits],
        directions=list(stated_directions(theory)),
    )
    return network, tests.class_scores


def _check_size(theory: Theory, graph: Graph, labels: Mapping[str, Sequence[str]], n: int) -> None:
    """Raises InputError if a node's table has too many cells for the rows."""
    for name, parents in graph.items():
        if (cases := math.prod(len(labels[parent]) for parent in parents)) * ROWS_EACH > n:
            is_open = set(parents) - set(theory.graph[name])
            through = ", counting paths through unmeasured constructs" if is_open else ""
            raise InputError(
                f"{theory.name}: the table of '{name}' is too large for {n:,} rows. It depends on "
                f"{', '.join(parents) or 'nothing'}{through}, which needs at least "
                f"{cases * ROWS_EACH:,}. Remove an arrow, or join two constructs."
            )


def _tree_of_cells(column: str, counts: Floats, probabilities: Floats) -> Tree:
    """A tree with a leaf for the cells of each probability.

    A cell that training lacked joins the leaf of the nearest probability.
    """
    seen = counts.any(axis=1)
    roundings = (
        np.unique(probabilities[seen].round(places), axis=0) for places in (12, 3, 2, 1, 0)
    )
    centres = next(found for found in roundings if len(found) <= _MOST_GROUPS)
    distances = np.array([np.abs(probabilities - centre).sum(axis=1) for centre in centres])
    distances[~np.isin(np.arange(len(centres)), distances[:, seen].argmin(axis=0))] = np.inf
    members = defaultdict(list)
    for cell, group in enumerate(distances.argmin(axis=0).tolist()):
        members[group].append(cell)

    def node(number: int, cells: list[int], condition: OneOf | None) -> Node:
        rows = counts[cells].sum(axis=1)
        by_class = tuple(counts[cells].sum(axis=0).astype(int).tolist())
        estimate = tuple((rows @ probabilities[cells] / rows.sum()).round(12).tolist())
        parent, depth = (1, 1) if condition else (None, 0)
        return Node(number, parent, depth, by_class, int(rows.sum()), condition, estimate=estimate)

    parts = [members[group] for group in sorted(members, reverse=True)]
    asked = [OneOf(column, tuple(map(Decimal, cells))) for cells in parts[:-1]]
    listed = tuple(cell for condition in asked for cell in condition.values)
    asked.append(OneOf(column, listed, negated=True, missing=True))
    leaves = map(node, range(2, 2 + len(parts)), parts, asked) if len(parts) > 1 else ()
    return Tree((node(1, list(range(len(counts))), None), *leaves))
