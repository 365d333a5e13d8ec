"""The pages, routes and task for uploaded kits. They need the host for its model and its tables."""
