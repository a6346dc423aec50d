"""Everything that crosses the wire, as `server.openapi` describes it.

These types are public, and clients import them: nothing here may load the web framework or the
database layer. Their docstrings, and those of their fields, become the API's description.
"""

PREFIX = "/api/v1"
PASSWORD_HEADER = "Duskmoot-Password"
