"""How much of a seller's chat the bot may answer."""

from typing import Literal, get_args

SellerMode = Literal["auto", "suggest", "approved"]
SELLER_MODES = get_args(SellerMode)
