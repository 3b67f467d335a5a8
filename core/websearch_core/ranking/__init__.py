"""One page under many URLs, and one order from many lists."""
