"""Games as text: our records, single values as JSON, and the Botzone protocol."""
