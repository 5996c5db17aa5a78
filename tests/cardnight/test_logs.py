import logging

from cardnight.logs import LinkHidingFormatter, LogFile


def record(message, *arguments):
    return logging.LogRecord("django", logging.ERROR, "", 0, message, arguments, None)


def test_links_and_codes_are_hidden():
    said = LinkHidingFormatter().format(
        record("%s, 12345678 or 1234 5678 at table 12", "/pair/a-B_9z/")
    )
    assert said == "/pair/[hidden]/, [hidden] or [hidden] at table 12"


def test_they_are_hidden_too_when_the_log_cant_be_written(tmp_path, capsys):
    log = LogFile(tmp_path / "gone" / "cardnight.log", delay=True)
    log.setFormatter(LinkHidingFormatter())
    log.handle(record("Failed: %s", "/pair/secret/"))
    assert capsys.readouterr().err == "Failed: /pair/[hidden]/\n"
