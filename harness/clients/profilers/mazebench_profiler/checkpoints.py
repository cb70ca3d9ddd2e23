"""Makes every line of a program a place where it can be sampled.

CPython lets a signal handler or another thread in only at a call or at the end of a loop, so the
time of `if x in seen:` would be charged to some later line. A checkpoint is a call that does
nothing, with the number of the line before it. It costs far less than tracing, which inflates cheap
lines. faulthandler needs neither, but from 3.11 on it can crash a program that it interrupts.
"""

from __future__ import annotations

import ast
import builtins
import operator

NAME = "__checkpoint__"
setattr(builtins, NAME, operator.truth)


def checkpoint(place: ast.AST, test: ast.expr | None = None) -> ast.expr:
    """It is as true as the test."""
    call = ast.Call(ast.Name(NAME, ast.Load()), [test or ast.Constant(None)], [])
    return ast.copy_location(call, place)


def as_statement(value: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(value), value)


class Checkpoints(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        if isinstance(node, ast.expr):  # which holds no statement
            return node
        self.generic_visit(node)
        if isinstance(node, (ast.If, ast.While)):
            node.test = checkpoint(node.test, node.test)
        elif isinstance(node, ast.For):
            node.body.insert(0, as_statement(checkpoint(node)))
        elif isinstance(node, ast.Return) and node.value:
            pair = ast.Tuple([node.value, checkpoint(node)], ast.Load())
            node.value = ast.Subscript(pair, ast.Constant(0), ast.Load())
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            pass  # nothing may come between a docstring and `from __future__`
        elif isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete)):
            return [node, as_statement(checkpoint(node))]
        return node


def with_checkpoints(tree: ast.AST) -> ast.AST:
    return ast.fix_missing_locations(Checkpoints().generic_visit(tree))
