import pytest
from websockets.frames import Frame, Opcode

from duskmoot.server.direct_writes import _framed


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_frame_is_written_as_the_library_writes_it(length):
    assert _framed(b"x" * length) == Frame(Opcode.TEXT, b"x" * length).serialize(mask=False)
