"""The types that callers are promised. mypy checks each line, and running the file compares it with what comes back."""

from typing import TYPE_CHECKING, Any, TypeAliasType, Union, get_origin

import numpy as np
import pandas as pd
import polars as pl
from numpy.typing import NDArray

import infonb

if TYPE_CHECKING:
    from typing import assert_type
else:

    def classes_of(promised):
        origin = get_origin(promised) or promised
        if origin is Union:
            return [each for choice in promised.__args__ for each in classes_of(choice)]
        return classes_of(origin.__value__) if isinstance(origin, TypeAliasType) else [origin]

    def assert_type(value, promised):
        if get_origin(promised) is tuple:
            for part, its_type in zip(value, promised.__args__, strict=True):
                assert_type(part, its_type)
        else:
            assert type(value) in classes_of(promised), f"{value!r} is no {promised}."


type Floats = NDArray[np.floating[Any]]
coin, coins, labelled = [0.5, 0.5], [[0.5, 0.5], [0.9, 0.1]], {"heads": 0.5, "tails": 0.5}
array, frame = np.array(coins), pl.DataFrame(coins, orient="row")

assert_type(infonb.sigmoid(0), float)
assert_type(infonb.sigmoid(np.float32(0)), float)
assert_type(infonb.softmax(coin), Floats)
assert_type(infonb.log_softmax(z=array, axis=0), Floats)
assert_type(infonb.normalize({"heads": 3, "tails": 1}), dict[str, float])
assert_type(infonb.normalize(frame), pl.DataFrame)
assert_type(infonb.self_information(pl.Series(coin)), Floats)

assert_type(infonb.entropy(coin, base=2), float)
assert_type(infonb.entropy(labelled), float)
assert_type(infonb.entropy(coins), Floats)
assert_type(infonb.perplexity(frame), Floats)
assert_type(infonb.entropy(array), float | Floats)
assert_type(infonb.kl_divergence(coin, labelled), float)
assert_type(infonb.cross_entropy(coin, coins), Floats)
assert_type(infonb.js_divergence(coins, array), Floats)
assert_type(infonb.kl_divergence(array, coin), float | Floats)

assert_type(infonb.entropy_from_logits(coin, temperature=2), float)
assert_type(infonb.entropy_from_logits(labelled), float)
assert_type(infonb.entropy_from_logits(coins), Floats)
assert_type(infonb.entropy_from_logits(frame), Floats)
assert_type(infonb.entropy_from_logits(array), float | Floats)
assert_type(infonb.kl_from_logits(coin, labelled), float)
assert_type(infonb.kl_from_logits(coin, coins), Floats)
assert_type(infonb.kl_from_logits(p_logits=coins, q_logits=array), Floats)
assert_type(infonb.kl_from_logits(array, array), float | Floats)

assert_type(infonb.categorical_cross_entropy([0, 1], logits=array), float)
assert_type(infonb.categorical_cross_entropy([0, 1], probs=coins, reduction="sum"), float)
assert_type(infonb.categorical_cross_entropy([0, 1], probs=array, reduction="none"), Floats)
assert_type(infonb.categorical_cross_entropy(0, probs=coin, reduction="none"), float)
assert_type(infonb.categorical_cross_entropy_with_grad([0, 1], logits=array), tuple[float, Floats])
assert_type(infonb.categorical_cross_entropy_with_grad([0, 1], logits=coins, reduction="none"), tuple[Floats, Floats])
assert_type(infonb.binary_cross_entropy([0, 1], probs=coin, reduction="none"), Floats)
assert_type(infonb.binary_cross_entropy_with_grad(1, logits=2.5), tuple[float, float])

assert_type(infonb.contingency([0, 1], [0, 1]), infonb.Contingency)
assert_type(infonb.FeatureSelector(), infonb.FeatureSelector)

# To mypy pandas is untyped here, so only running these checks them.
assert_type(infonb.entropy(pd.DataFrame(coins)), pd.Series)
assert_type(infonb.entropy_from_logits(pd.DataFrame(coins)), pd.Series)
assert_type(infonb.kl_from_logits(coin, pd.DataFrame(coins)), pd.Series)
assert_type(infonb.softmax(pd.Series(coin)), pd.Series)
assert_type(infonb.categorical_cross_entropy([0, 1], probs=pd.DataFrame(coins), reduction="none"), pd.Series)


def misuse() -> None:
    # Strict mypy reports an unused ignore, so these pass only if the types catch the mistakes.
    infonb.entropy(coin).mean()  # type: ignore[attr-defined]
    infonb.categorical_cross_entropy([0, 1], logits=array, reduction="average")  # type: ignore[call-overload]
    infonb.entropy_term  # type: ignore[attr-defined]
