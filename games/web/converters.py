"""A room code as a QR code carries it: signed, so that it needs no limit on guessing."""

from django.utils.crypto import constant_time_compare, salted_hmac

SIGNATURE_DIGITS = 20


class ScannedCode:
    regex = rf"[0-9A-Za-z]*\.[0-9a-f]{{{SIGNATURE_DIGITS}}}"

    def to_python(self, value: str) -> str:
        code = value.partition(".")[0]
        if not constant_time_compare(value, self.to_url(code)):
            # It goes on to the route for typed codes, and counts there as a wrong one.
            raise ValueError
        return code

    def to_url(self, code: str) -> str:
        signature = salted_hmac("scanned room code", code, algorithm="sha256").hexdigest()
        return f"{code}.{signature[:SIGNATURE_DIGITS]}"
