"""Runs changed copies of one program, many times in one process. Its argument is the main file.

A request is a line of JSON with the changed sources, and an input unless they are only to be compiled.
The answer is a line of JSON too. A run that takes too long ends this process.
"""
import dataclasses
import functools
import importlib.machinery
import io
import json
import os
import signal
import sys
import time
import types

MOST_OUTPUT, MOST_SECONDS = 256 << 10, 0.5


class Output(io.BytesIO):
    def write(self, data):
        if self.tell() > MOST_OUTPUT:
            os._exit(1)
        return super().write(data)

    def close(self):
        pass


@functools.lru_cache(maxsize=256)
def compiled(path, text):
    if text is None:
        with open(path, "rb") as file:
            text = file.read()
    return compile(text, path, "exec", dont_inherit=True)


def get_code(loader, name, usual=importlib.machinery.SourceFileLoader.get_code):
    if not loader.path.startswith(home):
        return usual(loader, name)
    own_modules.append(name)
    return compiled(loader.path, sources.get(loader.path))


def run(text):
    output = Output()
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
    sys.stdout, sys.stderr = io.TextIOWrapper(output, encoding="utf-8"), io.StringIO()
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = main
    failed = False
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        try:
            exec(compiled(main, sources.get(main)), vars(module))
        finally:
            sys.stdout.flush()
    except SystemExit as ending:
        failed = ending.code not in (None, 0)
    except BaseException:
        failed = True
    signal.setitimer(signal.ITIMER_PROF, 0)
    while own_modules:
        sys.modules.pop(own_modules.pop(), None)
    return {"output": output.getvalue().decode(errors="replace"), "failed": failed}


bench = sys.modules["__main__"]  # kept alive, since each run takes its place
sys.argv = sys.argv[1:]
home, main, own_modules = os.getcwd() + os.sep, os.path.abspath(sys.argv[0]), []
sys.path[0] = os.path.dirname(main)
importlib.machinery.SourceFileLoader.get_code = get_code
time.sleep = lambda seconds: None
# A data class compiles its methods each time, which takes longer than the rest of a run.
dataclasses.exec = lambda text, *scopes: exec(compiled("<string>", text), *scopes)
requests, answers = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w")
nothing = os.open(os.devnull, os.O_RDWR)
for request in map(json.loads, requests):
    for stream in 0, 1, 2:
        os.dup2(nothing, stream)
    sources = {os.path.abspath(name): text for name, text in request["sources"].items()}
    try:
        for source in sources.items():
            compiled(*source)
        answer = run(request["input"]) if "input" in request else {}
    except (SyntaxError, ValueError):
        answer = {"failed": True}
    print(json.dumps(answer), file=answers, flush=True)
