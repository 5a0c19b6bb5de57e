"""Names, versions, and the pointer to the current one."""

import logging
import re
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

import sqlalchemy as sa

from sqltree.db.session import Session
from sqltree.errors import InputError, SqltreeError, suggestion
from sqltree.model.model import Model
from sqltree.store import records, schema
from sqltree.store.loading import load_model
from sqltree.store.records import Row, grouped
from sqltree.store.saving import model_records
from sqltree.store.store import Store
from sqltree.store.stored_kind import own_tables

log = logging.getLogger("sqltree")

LONGEST_NAME = 100


@dataclass(frozen=True)
class VersionSummary:
    """One stored version, as `sqltree list` shows it."""

    model: str
    version: int
    is_current: bool
    kind: str
    created_at: datetime
    table: str
    where: str | None
    target: str
    n: int
    leaves: int


@dataclass(frozen=True)
class Removal:
    """What dropping would do."""

    name: str
    versions: list[int]
    current: int | None
    """The version that would be current afterwards."""


def check_name(name: str) -> None:
    """Refuses a name that a model cannot have."""
    if "@" in name:
        raise InputError("A model's name cannot hold '@'. Training a name again adds its version.")
    if not 0 < len(name) <= LONGEST_NAME or name != name.strip() or not name.isprintable():
        raise InputError(
            f"A model's name is 1 to {LONGEST_NAME} printable characters, with no blank at an end."
        )


def save(store: Store, model: Model, *, imported: bool = False) -> Model:
    """Store the name's next version. It becomes current, unless a job owns the name."""
    tables, name = model_records(model, store.kinds[model.kind]), model.name
    with store.writing() as session:
        known = records.select(session, schema.NAMES, model=name)
        # A name that release 0.1.0 dropped whole has left its numbers only in the record of runs.
        version = (
            known[0].last_version + 1
            if known
            else records.next_number(session, schema.RUNS.c.version, model=name)
        )
        if known:
            records.update(session, schema.NAMES, {"last_version": version}, model=name)
        else:
            records.insert(session, schema.NAMES, [{"last_version": version}], model=name)
        for table, rows in tables.items():
            records.insert(session, table, rows, model=name, version=version)
        if imported:
            arrival = [{"imported_at": records.now()}]
            records.insert(session, schema.IMPORTS, arrival, model=name, version=version)
        if store.owner:
            records.delete(session, schema.OWNERS, model=name)
            records.insert(session, schema.OWNERS, [{"job": store.owner}], model=name)
        elif not (is_owned := _is_owned(session, name)):
            _set_current(session, name, version)
    if not store.owner and is_owned:
        log.info(
            "A job owns '%s', so this is not current until: sqltree promote %s@%s",
            name,
            name,
            version,
        )
    return replace(model, version=version)


def was_imported(store: Store, model: Model) -> bool:
    """Whether a version came from a file, whose training filter must never be run."""
    key = {"model": model.name, "version": model.version}
    with store.reading() as session:
        return bool(session and records.select(session, schema.IMPORTS, **key))


def make_current(store: Store, model: Model) -> int | None:
    """Makes a version current, and returns the number of the one that was."""
    with store.writing() as session:
        entry, _ = resolve(store, session, model.reference)
        previous: int | None = entry.current_version
        if previous != model.version:
            _set_current(session, model.name, model.version)
    return previous


def predecessor(store: Store, name: str) -> str:
    """The last version before the current one that has been current, and so passed any gates."""
    if "@" in name:
        raise InputError(f"To go back to a given version, run: sqltree promote {name}")
    current = load(store, name)
    with store.reading() as session:
        earlier = session and _promoted_before(session, name, current.version)
    if not earlier:
        raise InputError(f"No version before {current.reference} has been current.")
    return f"{name}@{earlier}"


def _promoted_before(session: Session, name: str, version: int) -> int | None:
    """The highest version under this one that has been current."""
    rows = records.select(session, schema.PROMOTIONS, model=name)
    return max((row.version for row in rows if row.version < version), default=None)


def _set_current(session: Session, name: str, version: int) -> None:
    """Makes a version current, and records that it has been."""
    key = {"model": name, "version": version}
    records.update(session, schema.NAMES, {"current_version": version}, model=name)
    records.delete(session, schema.PROMOTIONS, **key)
    records.insert(session, schema.PROMOTIONS, [{"promoted_at": records.now()}], **key)


def _is_owned(session: Session, name: str) -> bool:
    """Whether a job owns the name, so that only its gates make a version current."""
    return bool(records.select(session, schema.OWNERS, model=name))


def load(store: Store, reference: str) -> Model:
    """A stored model. `name@3` is that version, and `name` the current one."""
    with store.reading() as session:
        if session is None:
            raise _unknown(store, reference, [])
        entry, version = resolve(store, session, reference)
        if (version := version or entry.current_version) is None:
            last = f"{entry.model}@{_versions(session, entry.model)[-1]}"
            raise InputError(
                f"No version of '{entry.model}' has passed its gates. Name one, such as {last}."
            )
        fetch = partial(records.select, session, model=entry.model, version=version)
        return load_model(entry.model, version, fetch, store.kinds)


def listings(store: Store) -> list[VersionSummary]:
    """A summary of every stored version, by name and number."""
    with store.reading() as session:
        if session is None:
            return []
        current = {row.model: row.current_version for row in records.select(session, schema.NAMES)}
        targets = grouped(
            records.select(session, schema.COLUMNS, role="target"), "model", "version"
        )
        nodes = schema.NODES.c
        key = nodes.model, nodes.version
        counted = sa.select(*key, sa.func.count()).where(nodes.is_leaf).group_by(*key)
        leaves = {(model, version): n for model, version, n in session.execute(counted)}
        rows = sorted(records.select(session, schema.VERSIONS), key=lambda r: (r.model, r.version))
    return [
        VersionSummary(
            model=row.model,
            version=row.version,
            is_current=row.version == current[row.model],
            kind=row.kind,
            created_at=row.created_at,
            table=row.source_table,
            where=row.source_filter,
            target=targets[row.model, row.version][0].name,
            n=row.rows_used,
            leaves=leaves.get((row.model, row.version), 0),
        )
        for row in rows
    ]


def removal(store: Store, reference: str) -> Removal:
    """What `drop` would do with a reference."""
    with store.reading() as session:
        if session is None:
            raise _unknown(store, reference, [])
        return _removal(store, session, reference)


def _removal(store: Store, session: Session, reference: str) -> Removal:
    entry, version = resolve(store, session, reference)
    name, versions = entry.model, _versions(session, entry.model)
    if version is None:
        return Removal(name, versions, None)
    if version != entry.current_version:
        return Removal(name, [version], entry.current_version)
    if _is_owned(session, name):
        raise InputError(f"A job uses {reference}. Promote another version before you drop it.")
    return Removal(name, [version], max(set(versions) - {version}, default=None))


def drop(store: Store, reference: str, planned: Removal) -> None:
    """Delete one version, or every version of a bare name.

    The name's row stays, with its last number, so that no number is given twice.
    """
    name = planned.name
    with store.writing() as session:
        if _removal(store, session, reference) != planned:
            raise SqltreeError(f"Another run changed '{name}', so {reference} was not dropped.")
        key = {"version": planned.versions[0]} if "@" in reference else {}
        owned = [*schema.PER_VERSION_TABLES, *own_tables(store.kinds.values())]
        # In reverse, so that the row that foreign keys point to goes last.
        for table in [schema.SCORING_VIEWS, *reversed(owned)]:
            records.delete(session, table, model=name, **key)
        (entry,) = records.select(session, schema.NAMES, model=name)
        if planned.current is None:
            records.update(session, schema.NAMES, {"current_version": None}, model=name)
        elif planned.current != entry.current_version:
            _set_current(session, name, planned.current)
        if not _versions(session, name):
            records.delete(session, schema.OWNERS, model=name)


def surplus(store: Store, name: str, keep: int) -> list[int]:
    """The versions older than the newest `keep`, but for the current one and its predecessor."""
    with store.reading() as session:
        if session is None:
            return []
        current = resolve(store, session, name)[0].current_version
        needed = current, current and _promoted_before(session, name, current)
        return [version for version in _versions(session, name)[:-keep] if version not in needed]


def resolve(store: Store, session: Session, reference: str) -> tuple[Row, int | None]:
    """The name's row, and the version if the reference gives one."""
    name, at, number = reference.partition("@")
    if at and not re.fullmatch("[0-9]{1,9}", number):
        raise InputError(f"'{reference}' names no version. Write it as {name}@1, or just {name}.")
    stored = sa.select(schema.VERSIONS.c.model).distinct()
    in_use = {model for (model,) in session.rows(stored)}
    entries = {r.model: r for r in records.select(session, schema.NAMES) if r.model in in_use}
    if name not in entries:
        raise _unknown(store, name, list(entries))
    if at and int(number) not in (versions := _versions(session, name)):
        raise InputError(
            f"Model '{name}' has no version {number}. It has {', '.join(map(str, versions))}."
        )
    return entries[name], int(number) if at else None


def _versions(session: Session, name: str) -> list[int]:
    """A name's stored versions, oldest first."""
    return [row.version for row in records.select(session, schema.VERSIONS, model=name)]


def _unknown(store: Store, name: str, known: list[str]) -> InputError:
    """The error for a name that is not stored."""
    hint = suggestion(name, known) or " Nothing is stored there yet: check --db and --store."
    return InputError(f"There is no model '{name}' in {store.database.label}.{hint}")
