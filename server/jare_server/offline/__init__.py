"""Games that were played on a device with no connection, and are uploaded afterwards."""
