"""What a teacher collects: single files, a platform's zip of them, and work handed in as text."""

import io
import zlib
from hashlib import sha256
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from perudo_edu.errors import BadValue
from perudo_edu.exercises import handed_in
from perudo_edu.text import N_, Language
from perudo_edu.text.errors import Refusal

#: Of one zip. Files that are too large to be homework are never unpacked, and do not count.
MAX_UNPACKED = 20_000_000
#: Of one zip, with its folders and what an operating system adds.
MAX_ENTRIES = 10_000
TOO_MANY = N_("Mark at most {limit} files at a time.")
_ENTRY_SIGNATURE = b"PK\x01\x02"
_SYSTEM_FILES = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


class Submission(NamedTuple):
    #: With slashes. In a zip, it starts at the zip's top.
    path: str
    data: bytes
    #: The path of the zip that held it.
    archive: str = ""
    #: For work handed in as text, the name that its file would have had.
    saved_as: str = ""
    #: Why it could not be read.
    problem: str = ""

    @property
    def key(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]


def is_zip(path: str) -> bool:
    """By its name, since a word processor's file is a zip inside too."""
    return path.lower().endswith(".zip")


def _is_system_file(path: str) -> bool:
    parts = path.lower().split("/")
    return parts[-1].startswith("._") or not _SYSTEM_FILES.isdisjoint(parts)


def _opened(data: bytes) -> ZipFile:
    """macOS writes names in UTF-8 without saying so, and Windows in its old code page."""
    try:
        return ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(io.BytesIO(data), metadata_encoding="cp850")


def _read_entry(archive: ZipFile, entry: ZipInfo) -> bytes:
    if is_zip(entry.filename):
        raise Refusal(N_("It is a zip inside a zip. Unpack the outer one first."))
    handed_in.check_size(entry.file_size)
    unreadable = Refusal(N_("It is damaged, has a password, or is packed in an unusual way."))
    # The other methods cannot be stopped at a size while they unpack.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise unreadable
    try:
        with archive.open(entry) as file:
            return file.read(handed_in.MAX_BYTES)
    except _ZIP_ERRORS:
        raise unreadable from None


def _unzipped(t: Language, path: str, data: bytes, most: int) -> list[Submission]:
    # Counted before the list of entries is read, which is slow for millions of them.
    if data.count(_ENTRY_SIGNATURE) > MAX_ENTRIES:
        raise Refusal(TOO_MANY, limit=most)
    try:
        archive = _opened(data)
    except _ZIP_ERRORS:
        raise Refusal(N_("This zip is damaged or incomplete. Download it again.")) from None
    named = [(entry.filename.replace("\\", "/"), entry) for entry in archive.infolist()]
    entries = [
        (name, entry) for name, entry in named if not (name.endswith("/") or _is_system_file(name))
    ]
    if not entries:
        raise Refusal(N_("It is empty."))
    if len(entries) > most:
        raise Refusal(TOO_MANY, limit=most)
    sizes = (entry.file_size for _, entry in entries)
    if sum(size for size in sizes if size <= handed_in.MAX_BYTES) > MAX_UNPACKED:
        raise Refusal(N_("It unpacks to more than {limit} MB."), limit=MAX_UNPACKED // 10**6)
    found = []
    for name, entry in entries:
        try:
            found.append(Submission(name, _read_entry(archive, entry), path))
        except BadValue as error:
            found.append(Submission(name, b"", path, problem=t.explain(error)))
    return found


def from_text(t: Language, text: str, holder: Submission, most: int) -> list[Submission]:
    """The work that was copied into ``text``, which is what ``holder`` says."""
    blocks = handed_in.blocks_in(text)
    if len(blocks) > most:
        raise Refusal(TOO_MANY, limit=most)
    found = []
    for block in blocks:
        try:
            name, data = handed_in.from_block(block)
            found.append(holder._replace(data=data, saved_as=name))
        except BadValue as error:
            found.append(holder._replace(data=block.encode(), problem=t.explain(error)))
    return found


def unpack(t: Language, path: str, data: bytes, most: int) -> list[Submission]:
    """All that one file holds. Past a limit, that is one submission which says so."""
    if _is_system_file(path):
        return []
    try:
        files = _unzipped(t, path, data, most) if is_zip(path) else [Submission(path, data)]
        found: list[Submission] = []
        for file in files:
            text = handed_in.text_of(file.data)
            found += from_text(t, text, file, most) or [file]
            if len(found) > most:
                raise Refusal(TOO_MANY, limit=most)
        return found
    except BadValue as error:
        return [Submission(path, b"", problem=t.explain(error))]
