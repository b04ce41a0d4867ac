"""HTTP and socket plumbing. It knows no feature: features register their routes and handlers."""
