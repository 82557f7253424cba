from demon_protocol import ranking as rq
from tests.support.keyboards import full_width


async def test_a_transfer_code_may_be_typed_in_full_width(site):
    ann, phone = await site.person("ann"), await site.person("phone")
    offer = await ann.request(rq.OfferIdentity(token=ann.token))
    claimed = await phone.request(rq.ClaimIdentity(code=full_width(offer["code"].lower())))
    assert claimed["token"] == ann.token
