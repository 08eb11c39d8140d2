"""Compiling LaTeX tables with pdflatex, where it is installed."""

import re
import shutil
import subprocess

import pytest

requires_latex = pytest.mark.skipif(
    not shutil.which("pdflatex"), reason="pdflatex is not installed"
)

_PROBLEM = re.compile(r"^(?:!|Overfull \\[hv]box|Missing character).*", re.MULTILINE)


def compile_tables(paths, directory):
    """Input `paths` in a plain article. Return the log's errors, overfull boxes and lost glyphs."""
    lines = [
        r"\documentclass{article}\usepackage{booktabs}\begin{document}",
        *(rf"\input{{{path.as_posix()}}}\par\bigskip" for path in paths),
        r"\end{document}",
    ]
    (directory / "tables.tex").write_text("\n".join(lines), encoding="utf-8")
    command = ["pdflatex", "-interaction=batchmode", "-no-shell-escape", "tables.tex"]
    result = subprocess.run(command, cwd=directory, capture_output=True)
    problems = _PROBLEM.findall((directory / "tables.log").read_text(errors="replace"))
    assert problems or result.returncode == 0
    return problems
