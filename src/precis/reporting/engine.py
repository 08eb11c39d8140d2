"""A papermill engine that runs a notebook in this process, which saves starting a kernel per page.

Cells are plain Python, without IPython's magics. A cell's output is its last expression's value.
"""

import ast
from base64 import b64encode
from typing import Any

from nbformat import NotebookNode
from papermill.engines import Engine, NotebookExecutionManager, papermill_engines

from precis.reporting.charts import Chart
from precis.reporting.figure_files import (
    FIGURE_MIME_TYPES,
    ChartSource,
    compute_data_hash,
    draw_chart,
)

ENGINE_NAME = "precis"
_MIME_TYPES = FIGURE_MIME_TYPES | {"html": "text/html", "markdown": "text/markdown"}


class InProcessEngine(Engine):
    """Executes the code cells in one namespace. An exception propagates to papermill's caller."""

    @classmethod
    def execute_managed_notebook(
        cls, nb_man: NotebookExecutionManager, kernel_name: str, **options: Any
    ) -> None:
        """Store each cell's output. `options` has the `chart_source` of `convert_to_output`."""
        namespace: dict[str, Any] = {"__name__": "__main__"}
        for index, cell in enumerate(nb_man.nb.cells):
            if cell.cell_type == "code":
                label = f"{options['input_path']}, cell {index}"
                value = execute_source(cell.source, namespace, label)
                cell.outputs = [convert_to_output(value, options["chart_source"])]


def execute_source(source: str, namespace: dict[str, Any], label: str) -> Any:
    """Execute a cell, and return the value of its last statement if that is an expression."""
    module = ast.parse(source, label)
    expression: ast.expr = ast.Constant(None)
    if module.body and isinstance(last_statement := module.body[-1], ast.Expr):
        expression, module.body = last_statement.value, module.body[:-1]
    exec(compile(module, label, "exec"), namespace)
    tree = ast.fix_missing_locations(ast.Expression(expression))
    return eval(compile(tree, label, "eval"), namespace)


def convert_to_output(value: Any, chart_source: ChartSource = draw_chart) -> NotebookNode:
    """Convert `value` to a cell's output through its `_repr_*_` methods, as IPython does.

    A `Chart` gets its files from `chart_source` instead, and the metadata `data_hash`.
    """
    data: dict[str, Any] = {}
    metadata: dict[str, Any] = {}
    if isinstance(value, Chart):
        metadata["data_hash"] = compute_data_hash(value.figure)
        metadata["image/png"] = {"name": value.name, "alt": value.alt_text}
        data = {FIGURE_MIME_TYPES[name]: content for name, content in chart_source(value).items()}
    else:
        for name, mime_type in _MIME_TYPES.items():
            if method := getattr(value, f"_repr_{name}_", None):
                result = method()
                data[mime_type], metadata[mime_type] = (
                    result if isinstance(result, tuple) else (result, {})
                )
    for mime_type in data.keys() & FIGURE_MIME_TYPES.values():
        data[mime_type] = b64encode(data[mime_type]).decode()
    return NotebookNode(output_type="display_data", data=data, metadata=metadata)


papermill_engines.register(ENGINE_NAME, InProcessEngine)
