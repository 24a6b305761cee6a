"""Functions as encodings, encoders and implied constraints: what each is given and returns."""

import functools
import re
from collections.abc import Callable, Container
from typing import Any, NamedTuple, TypeAlias

from . import _core
from ._errors import BadType, BadValue

# Packed clauses (extension/clauses.c), and how many variables the formula has with them.
Answer: TypeAlias = tuple[bytes, int]

LONGEST_NAME = 40  # the library takes 47 characters, and a name may need a prefix and a number


class Role(NamedTuple):
    """What a function can serve as. To add one, add a row, and its case to register_as in C."""

    name: str  # of the option that chooses it
    command: str  # the option that takes a program in its place
    arguments: str
    takes_instance: bool = False
    keywords: tuple[str, ...] = ()  # besides the name


ROLES = (
    Role(
        "amo",
        "amo_command",
        "literals, new_variable",
        keywords=("amo_rows", "amo_columns", "amo_diagonals"),
    ),
    Role("cardinality", "cardinality_command", "literals, bound, new_variable"),
    Role("encoder", "encoder", "instance", takes_instance=True),
    Role("implied", "implied_command", "instance", takes_instance=True),
)
ROLE_OF_KEYWORD = {keyword: role for role in ROLES for keyword in (role.name, *role.keywords)}


def clauses_in(value: object) -> object:
    """The clauses of a Formula or of PySAT's CNF, or else the value itself."""
    if getattr(value, "atmosts", None):
        raise BadValue("the formula has native cardinality constraints, which are no clauses")
    if hasattr(value, "soft") and hasattr(value, "hard"):
        raise BadType("a weighted formula is no CNF; give its hard clauses")
    return getattr(value, "clauses", value)


def name_for(function: object, taken: Container[str]) -> str:
    """The function's own name as far as the library allows, so that messages and tables show it."""
    named = getattr(function, "func", function)  # of functools.partial
    name = str(getattr(named, "__name__", type(named).__name__))
    name = re.sub(r"[^A-Za-z0-9_]", "", name)[:LONGEST_NAME] or "function"
    candidate, number = name, 1
    while candidate in taken:
        candidate = f"my_{name}" if number == 1 else f"my_{name}_{number}"
        number += 1
    return candidate


def names_taken(context: _core.Context, role: Role) -> set[str]:
    """Both kinds of encoding share their names."""
    options = (role.name,) if role.takes_instance else ("amo", "cardinality")
    chosen = {name for option in options for name, _ in context.choices(option)}
    return chosen | {"all", "auto", "none", "ours", "counts", "sums", "squares", "colours"}


def remembering(keyword: str, value: Any) -> Any:
    """For an option's value that is used several times: a function of the instance runs once."""
    role = ROLE_OF_KEYWORD.get(keyword)
    if not (role and role.takes_instance and callable(value)):
        return value
    function = Function(role, name_for(value, ()), value)
    answer = functools.cache(lambda instance: function.pack(value(instance)))

    def remembered(instance: object) -> list[list[int]]:
        return _core.unpack(*answer(instance))

    remembered.__name__ = function.name
    return remembered


class Function:
    def __init__(self, role: Role, name: str, function: Callable[..., object]) -> None:
        self.role = role
        self.name = name
        self.function = function
        self._origin = f"the clauses of {name}({role.arguments})"

    def answer(self, variables: int, *arguments: Any) -> Answer:
        """Calls it for a formula that has so many variables. An instance comes as its fields."""
        if not self.role.takes_instance:
            return self._constraint(variables, *arguments)
        from ._boards import Instance  # here, as that module builds on this one

        packed, largest = self.pack(self.function(Instance._of_fields(*arguments)))
        return packed, max(variables, largest)

    def pack(self, clauses: object) -> Answer:
        if clauses is None:
            raise BadType(f"{self.name} returned None; it must return or yield its clauses")
        return _core.pack(clauses_in(clauses), self._origin)

    def _constraint(self, variables: int, literals: list[int], *bound: int) -> Answer:
        last = variables

        def new_variable() -> int:
            nonlocal last
            last += 1
            return last

        inputs = {abs(literal) for literal in literals}
        packed, _ = self.pack(self.function(literals, *bound, new_variable))
        # Any other variable would clash with one of another constraint.
        for variable in {abs(literal) for literal in memoryview(packed).cast("i")} - inputs - {0}:
            if not variables < variable <= last:
                raise BadValue(
                    f"{self._origin} use the variable {variable}, which is neither in `literals` "
                    "nor from new_variable()"
                )
        return packed, last
