import pytest


@pytest.fixture
def with_punctuation(write_settings):
    write_settings("punctuation = true\n")
