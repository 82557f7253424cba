import pytest

from demon_protocol.refusal import Refusal
from demon_server.rules.dealing import read_deal_number
from tests.support.keyboards import full_width


@pytest.mark.parametrize("text", ["#ms617", "# ms617", "MS617", "ms00617", full_width("#ms617")])
def test_pysolfc_shows_a_classic_deal_with_ms(text):
    assert read_deal_number(text) == 617


@pytest.mark.parametrize(
    "text", ["1.234.567", "123-45-67", "1'234'567", "12,34,567", full_width("1,234,567")]
)
def test_digits_may_be_grouped_by_punctuation(text):
    assert read_deal_number(text) == 1234567


@pytest.mark.parametrize("text", ["617.0", "61.75", "ms", "ms-1", "617ms", "6²"])
def test_a_fraction_or_a_stray_sign_is_not_taken_for_a_group(text):
    with pytest.raises(Refusal, match="1 to 20 digits"):
        read_deal_number(text)


def test_an_ms_deal_of_another_shuffle_is_refused_with_the_cause():
    assert read_deal_number("ms31999") == 31999
    with pytest.raises(Refusal, match="From 32000 up, PySolFC's ms deals use another shuffle"):
        read_deal_number("#ms32000")
