"""The channel to the host outside `wasm`: a line of JSON each way, on descriptor 3."""

import json

_requests = open(3, "wb", closefd=False)
_answers = open(3, "rb", closefd=False)


def call(request: object) -> object:
    _requests.write(json.dumps(request).encode() + b"\n")
    _requests.flush()
    return json.loads(_answers.readline())
