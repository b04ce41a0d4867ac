"""The compiled search. Everything here works on integers and on the records in `layout`."""
