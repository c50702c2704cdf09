"""PDF, Word, PowerPoint, workbooks and pictures: converted in the sandbox, cached, and shown to a model."""
