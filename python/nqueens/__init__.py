"""N-Queens as SAT: solve, count and encode instances, and audit and race your own encodings.

>>> import nqueens as nq
>>> nq.count(8)
92
>>> board = nq.solve(nq.Instance(8, queens=[(4, 1), (3, 3)]), amo="ladder").board

Rows and columns count from 0; messages, pictures and files count from 1. Wherever an instance is
wanted, a size will do. Bad input raises nq.Error. A search that runs out of time or memory raises
nq.Unknown, so that it is never taken for "no solution". Ctrl-C stops any call.

Clauses are lists of ints, as in PySAT. Row r and column c is the variable r*n + c + 1:

>>> clauses = nq.encode(8).clauses
>>> nq.audit(clauses, 8).verdict  # print the findings to see what is wrong, if anything is
'right'

Your own code is a function that returns or yields clauses:

    amo=function(literals, new_variable)                 at most one of the literals is true
    cardinality=function(literals, bound, new_variable)  at most `bound` of them are
    encoder=function(instance)                           the whole formula; see Instance

new_variable() gives a variable that nothing else uses. An encoding is audited before it is used.

>>> def my_amo(literals, new_variable):
...     seen = literals[0]  # true if one of the literals so far is
...     for literal in literals[1:]:
...         now = new_variable()
...         yield from ([-seen, -literal], [-seen, now], [-literal, now])
...         seen = now
>>> nq.count(6, amo=my_amo)
4
>>> comparison = nq.compare(range(8, 11), amo=["pairwise", my_amo], seeds=2)
>>> comparison.report("report.html")  # print(comparison) says who wins

Work that takes over a second shows its progress on a terminal or in a notebook. progress=False
hides it, and progress=function(phase, done, total) takes its place.

Every option of the command is a keyword, with _ for -, and None is its default. A switch takes
True or False, and nq.choices("amo") lists the names that an option takes.

"""

from . import _core, _options
from ._audits import EncodingFindings, Findings, audit, audit_encoding
from ._boards import Board, Check, Instance, check, generate, write
from ._compare import Comparison, Plot, compare
from ._errors import BadKeyword, BadType, BadValue, Disagreement, Error, FileError, Unknown
from ._formulas import Formula, decode, encode
from ._options import choices
from ._reading import parse, read, read_boards, read_instances
from ._solving import Result, certify, count, explain, solutions, solve, verify, weighting
from ._traces import Trace, trace

__all__ = [
    "BadKeyword",
    "BadType",
    "BadValue",
    "Board",
    "Check",
    "Comparison",
    "Disagreement",
    "EncodingFindings",
    "Error",
    "FileError",
    "Findings",
    "Formula",
    "Instance",
    "Plot",
    "Result",
    "Trace",
    "Unknown",
    "audit",
    "audit_encoding",
    "certify",
    "check",
    "choices",
    "compare",
    "count",
    "decode",
    "encode",
    "explain",
    "generate",
    "parse",
    "read",
    "read_boards",
    "read_instances",
    "solutions",
    "solve",
    "trace",
    "verify",
    "weighting",
    "write",
]

__version__ = _core.VERSION
__doc__ = (__doc__ or "") + _options.describe_options()

# Tracebacks, help() and pickles then use the public names.
for _name in __all__:
    globals()[_name].__module__ = __name__
