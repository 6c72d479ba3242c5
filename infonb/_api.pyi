# Written by `make export` from the public functions' annotations. Do not edit.
# The kinds of input overlap, as a Series is also array-like, and the first that matches is the right one.
# mypy: disable-error-code="overload-overlap"
from collections.abc import Mapping, Sequence
from typing import Any, Literal, overload

import pandas as pd

from .internals.inputs.results import (
    AnyShape, Floats, HasColumns, Number, OtherFrame, Outcome, PandasFrame, PandasSeries, Rows
)
from . import datasets as datasets
from . import plots as plots
from .binning import discretize as discretize
from .calibrating import Calibration as Calibration
from .calibrating import calibration as calibration
from .calibrating import fit_temperature as fit_temperature
from .discretizer import Discretizer as Discretizer
from .distributions import distribution as distribution
from .evaluation import LossMeter as LossMeter
from .gain import Contingency as Contingency
from .gain import conditional_entropy as conditional_entropy
from .gain import contingency as contingency
from .gain import gain_ratio as gain_ratio
from .gain import information_gain as information_gain
from .gain import joint_entropy as joint_entropy
from .gain import mutual_information as mutual_information
from .gain import split_information as split_information
from .gain import symmetric_uncertainty as symmetric_uncertainty
from .information import huffman_code as huffman_code
from .internals.inputs.numbers import Values
from .internals.kernels.threads import get_threads as get_threads
from .internals.kernels.threads import set_threads as set_threads
from .losses import Reduction
from .losses import mean_squared_error as mean_squared_error
from .ranking import Ranking as Ranking
from .ranking import rank_features as rank_features
from .selection import rank_pairs as rank_pairs
from .selection import select_features as select_features
from .selector import FeatureSelector as FeatureSelector
from .tree_classifier import DecisionTree as DecisionTree
from collections.abc import Iterable

@overload
def normalize(counts: Number, *, axis: int=-1) -> float:
    r"""Probabilities in proportion to `counts`.

    Parameters
    ----------
    counts : numbers from 0 up, one for each outcome. They need not be whole.
    axis : the axis along which the outcomes lie.

    Returns
    -------
    Probabilities that sum to 1 along `axis`, with the shape and labels of `counts`.

    Examples
    --------
    >>> infonb.normalize({"rain": 1, "sun": 4})
    {'rain': 0.2, 'sun': 0.8}
    """
@overload
def normalize(counts: Mapping[Outcome, float], *, axis: int=-1) -> dict[Outcome, float]: ...
@overload
def normalize(counts: PandasSeries, *, axis: int=-1) -> pd.Series[float]: ...
@overload
def normalize(counts: PandasFrame, *, axis: int=-1) -> pd.DataFrame: ...
@overload
def normalize(counts: OtherFrame, *, axis: int=-1) -> OtherFrame: ...
@overload
def normalize(counts: AnyShape, *, axis: int=-1) -> Floats: ...

@overload
def self_information(p: Number, *, base: float | None=None) -> float:
    r"""The surprise -log p of an event of probability `p`.

    Parameters
    ----------
    p : a probability, or an array of them. They need not sum to 1.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.

    Returns
    -------
    The surprise of each, with the shape and labels of `p`: 0 if it is certain, and inf if it is impossible.

    Examples
    --------
    >>> infonb.self_information([0.5, 0.125], base=2)
    array([1., 3.])
    """
@overload
def self_information(p: Mapping[Outcome, float], *, base: float | None=None) -> dict[Outcome, float]: ...
@overload
def self_information(p: PandasSeries, *, base: float | None=None) -> pd.Series[float]: ...
@overload
def self_information(p: PandasFrame, *, base: float | None=None) -> pd.DataFrame: ...
@overload
def self_information(p: OtherFrame, *, base: float | None=None) -> OtherFrame: ...
@overload
def self_information(p: AnyShape, *, base: float | None=None) -> Floats: ...

@overload
def entropy(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> float:
    r"""The mean surprise of the distribution `p`.

    Parameters
    ----------
    p : probabilities that sum to 1. `normalize` makes them from counts, `distribution` from observations.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.
    axis : the axis along which the outcomes lie.

    Returns
    -------
    A float for one distribution. For several, an array with one for each, or a Series for a pandas frame.

    Examples
    --------
    >>> infonb.entropy([[0.5, 0.5], [1, 0]], base=2)
    array([1., 0.])
    """
@overload
def entropy(p: PandasFrame, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def entropy(p: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def entropy(p: AnyShape, *, base: float | None=None, axis: int=-1) -> float | Floats: ...

@overload
def binary_entropy(p: Number, *, base: float | None=None) -> float:
    r"""The entropy of a yes-or-no outcome whose probability of yes is `p`.

    Parameters
    ----------
    p : a probability, or an array of them. They need not sum to 1.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.

    Returns
    -------
    The entropy for each probability, with the shape and labels of `p`.

    Examples
    --------
    >>> round(infonb.binary_entropy(0.11, base=2), 2)
    0.5
    """
@overload
def binary_entropy(p: Mapping[Outcome, float], *, base: float | None=None) -> dict[Outcome, float]: ...
@overload
def binary_entropy(p: PandasSeries, *, base: float | None=None) -> pd.Series[float]: ...
@overload
def binary_entropy(p: PandasFrame, *, base: float | None=None) -> pd.DataFrame: ...
@overload
def binary_entropy(p: OtherFrame, *, base: float | None=None) -> OtherFrame: ...
@overload
def binary_entropy(p: AnyShape, *, base: float | None=None) -> Floats: ...

@overload
def perplexity(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, axis: int=-1) -> float:
    r"""The effective number of outcomes of `p`: e to the power of its entropy in nats.

    `perplexity(softmax(logits))` tells only how unsure a model is, right or wrong. A model's perplexity on data
    is e to the power of its `categorical_cross_entropy`, which `LossMeter.perplexity` gives.

    Parameters
    ----------
    p : probabilities that sum to 1.
    axis : the axis along which the outcomes lie.

    Returns
    -------
    A float for one distribution. For several, an array with one for each, or a Series for a pandas frame.

    Examples
    --------
    >>> round(infonb.perplexity([0.25, 0.25, 0.25, 0.25]), 3)
    4.0
    """
@overload
def perplexity(p: PandasFrame, *, axis: int=-1) -> pd.Series[float]: ...
@overload
def perplexity(p: Rows | HasColumns, *, axis: int=-1) -> Floats: ...
@overload
def perplexity(p: AnyShape, *, axis: int=-1) -> float | Floats: ...

@overload
def cross_entropy(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> float:
    r"""The mean surprise of one who believes `q` when outcomes follow `p`.

    Parameters
    ----------
    p : the true probabilities.
    q : the model's. If both have labels they pair by outcome, and one that is absent has probability 0.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.
    axis : the axis along which the outcomes lie.

    Returns
    -------
    A float for one pair. For several, an array with one for each, or a Series for a pandas frame.

    Examples
    --------
    >>> round(infonb.cross_entropy([0.5, 0.5, 0], [0.5, 0.25, 0.25], base=2), 3)
    1.5
    """
@overload
def cross_entropy(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def cross_entropy(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def cross_entropy(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: AnyShape, *, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def cross_entropy(p: PandasFrame, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def cross_entropy(p: PandasFrame, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def cross_entropy(p: PandasFrame, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def cross_entropy(p: PandasFrame, q: AnyShape, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def cross_entropy(p: Rows | HasColumns, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def cross_entropy(p: Rows | HasColumns, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def cross_entropy(p: Rows | HasColumns, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def cross_entropy(p: Rows | HasColumns, q: AnyShape, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def cross_entropy(p: AnyShape, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def cross_entropy(p: AnyShape, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> Floats | pd.Series[float]: ...
@overload
def cross_entropy(p: AnyShape, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def cross_entropy(p: AnyShape, q: AnyShape, *, base: float | None=None, axis: int=-1) -> float | Floats: ...

@overload
def kl_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> float:
    r"""The extra surprise of one who believes `q` when outcomes follow `p`: the Kullback-Leibler divergence.

    Parameters
    ----------
    p : the true probabilities.
    q : the model's. If both have labels they pair by outcome, and one that is absent has probability 0.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.
    axis : the axis along which the outcomes lie.

    Returns
    -------
    A float for one pair. For several, an array with one for each, or a Series for a pandas frame.

    Examples
    --------
    >>> round(infonb.kl_divergence([0.5, 0.5, 0], [0.5, 0.25, 0.25], base=2), 3)
    0.5
    """
@overload
def kl_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: AnyShape, *, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def kl_divergence(p: PandasFrame, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_divergence(p: PandasFrame, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_divergence(p: PandasFrame, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_divergence(p: PandasFrame, q: AnyShape, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_divergence(p: Rows | HasColumns, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_divergence(p: Rows | HasColumns, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_divergence(p: Rows | HasColumns, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_divergence(p: Rows | HasColumns, q: AnyShape, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_divergence(p: AnyShape, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def kl_divergence(p: AnyShape, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> Floats | pd.Series[float]: ...
@overload
def kl_divergence(p: AnyShape, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_divergence(p: AnyShape, q: AnyShape, *, base: float | None=None, axis: int=-1) -> float | Floats: ...

@overload
def js_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> float:
    r"""The Jensen-Shannon divergence (not its square root), from 0 to 1 bit.

    Parameters
    ----------
    p, q : probabilities. If both have labels they pair by outcome, and one that is absent has probability 0.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.
    axis : the axis along which the outcomes lie.

    Returns
    -------
    A float for one pair. For several, an array with one for each, or a Series for a pandas frame.

    Examples
    --------
    >>> round(infonb.js_divergence({"a": 0.5, "b": 0.5}, {"b": 0.5, "c": 0.5}, base=2), 3)
    0.5
    """
@overload
def js_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def js_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def js_divergence(p: Sequence[Number] | Mapping[Any, float] | PandasSeries, q: AnyShape, *, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def js_divergence(p: PandasFrame, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def js_divergence(p: PandasFrame, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def js_divergence(p: PandasFrame, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def js_divergence(p: PandasFrame, q: AnyShape, *, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def js_divergence(p: Rows | HasColumns, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def js_divergence(p: Rows | HasColumns, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def js_divergence(p: Rows | HasColumns, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def js_divergence(p: Rows | HasColumns, q: AnyShape, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def js_divergence(p: AnyShape, q: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def js_divergence(p: AnyShape, q: PandasFrame, *, base: float | None=None, axis: int=-1) -> Floats | pd.Series[float]: ...
@overload
def js_divergence(p: AnyShape, q: Rows | HasColumns, *, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def js_divergence(p: AnyShape, q: AnyShape, *, base: float | None=None, axis: int=-1) -> float | Floats: ...

@overload
def sigmoid(z: Number) -> float:
    r"""The probability 1 / (1 + exp(-z)) of a yes, from its logit.

    Parameters
    ----------
    z : a logit, or an array of them.

    Returns
    -------
    A probability for each logit, with the shape and labels of `z`.

    Examples
    --------
    >>> infonb.sigmoid([-2, 0, 2]).round(3)
    array([0.119, 0.5  , 0.881])
    """
@overload
def sigmoid(z: Mapping[Outcome, float]) -> dict[Outcome, float]: ...
@overload
def sigmoid(z: PandasSeries) -> pd.Series[float]: ...
@overload
def sigmoid(z: PandasFrame) -> pd.DataFrame: ...
@overload
def sigmoid(z: OtherFrame) -> OtherFrame: ...
@overload
def sigmoid(z: AnyShape) -> Floats: ...

@overload
def softmax(z: Number, *, axis: int=-1) -> float:
    r"""Probabilities in proportion to exp(z).

    Parameters
    ----------
    z : logits. One of -inf rules its class out; a single inf takes all the probability.
    axis : the axis along which the classes lie.

    Returns
    -------
    Probabilities that sum to 1 along `axis`, with the shape and labels of `z`.

    Examples
    --------
    >>> infonb.softmax([1000, 999]).round(3)
    array([0.731, 0.269])
    """
@overload
def softmax(z: Mapping[Outcome, float], *, axis: int=-1) -> dict[Outcome, float]: ...
@overload
def softmax(z: PandasSeries, *, axis: int=-1) -> pd.Series[float]: ...
@overload
def softmax(z: PandasFrame, *, axis: int=-1) -> pd.DataFrame: ...
@overload
def softmax(z: OtherFrame, *, axis: int=-1) -> OtherFrame: ...
@overload
def softmax(z: AnyShape, *, axis: int=-1) -> Floats: ...

@overload
def log_softmax(z: Number, *, axis: int=-1) -> float:
    r"""The natural logarithm of `softmax(z)`, exact for probabilities very near 0 or 1.

    Parameters
    ----------
    z : logits. One of -inf rules its class out.
    axis : the axis along which the classes lie.

    Returns
    -------
    Logarithms of probabilities, with the shape and labels of `z`.

    Examples
    --------
    >>> infonb.log_softmax([0, -800]).round(3)
    array([   0., -800.])
    """
@overload
def log_softmax(z: Mapping[Outcome, float], *, axis: int=-1) -> dict[Outcome, float]: ...
@overload
def log_softmax(z: PandasSeries, *, axis: int=-1) -> pd.Series[float]: ...
@overload
def log_softmax(z: PandasFrame, *, axis: int=-1) -> pd.DataFrame: ...
@overload
def log_softmax(z: OtherFrame, *, axis: int=-1) -> OtherFrame: ...
@overload
def log_softmax(z: AnyShape, *, axis: int=-1) -> Floats: ...

@overload
def binary_cross_entropy(y: Any, *, probs: Values | None=None, logits: Values | None=None, positive: Any=None, weights: Values | None=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> float:
    r"""The cross-entropy loss of yes-or-no predictions.

    Parameters
    ----------
    y : the targets, in any shape: booleans, numbers from 0 to 1, or labels along with `positive`.
    probs, logits : the predictions for yes, in the shape of `y`. Pass one of the two.
    positive : the label that means yes.
    weights : a weight for each target. One of weight 0 is left out, whatever it holds.
    reduction : "mean" divides the weighted sum by the total weight, "sum" does not, and "none" returns
        each weighted loss.
    clip : if given, probabilities are first moved into [clip, 1 - clip].
    base : the unit: nats by default, 2 for bits, 10 for hartleys.

    Returns
    -------
    The loss, in the unit of `base`: a float, or with reduction "none" one for each prediction, with their labels.
    A single column of predictions then gives a flat array.

    Examples
    --------
    >>> round(infonb.binary_cross_entropy(["spam", "ham"], probs=[0.5, 0.75], positive="spam", base=2), 3)
    1.5
    """
@overload
def binary_cross_entropy(y: Any, *, probs: Number | None=None, logits: Number | None=None, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> float: ...
@overload
def binary_cross_entropy(y: Any, *, probs: Mapping[Outcome, float] | None=None, logits: Mapping[Outcome, float] | None=None, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> dict[Outcome, float]: ...
@overload
def binary_cross_entropy(y: Any, *, probs: PandasSeries | None=None, logits: PandasSeries | None=None, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> pd.Series[float]: ...
@overload
def binary_cross_entropy(y: Any, *, probs: PandasFrame | None=None, logits: PandasFrame | None=None, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> pd.DataFrame: ...
@overload
def binary_cross_entropy(y: Any, *, probs: OtherFrame | None=None, logits: OtherFrame | None=None, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> OtherFrame: ...
@overload
def binary_cross_entropy(y: Any, *, probs: AnyShape | None=None, logits: AnyShape | None=None, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> Floats: ...

@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: Number, positive: Any=None, weights: Values | None=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, float]:
    r"""The loss of yes-or-no predictions, and its gradient by the logits.

    Parameters
    ----------
    y, logits, positive, weights, reduction, clip, base : as in `binary_cross_entropy`.

    Returns
    -------
    The loss, and its gradient in the shape, labels and float type of `logits`. With reduction "none", the
    gradient is that of the sum.

    Examples
    --------
    >>> loss, slopes = infonb.binary_cross_entropy_with_grad([1, 0], logits=[0.0, 0.0])
    >>> round(loss, 3), slopes.round(3)
    (0.693, array([-0.25,  0.25]))
    """
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: Number, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[float, float]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: Mapping[Outcome, float], positive: Any=None, weights: Values | None=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, dict[Outcome, float]]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: Mapping[Outcome, float], positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[dict[Outcome, float], dict[Outcome, float]]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: PandasSeries, positive: Any=None, weights: Values | None=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, pd.Series[float]]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: PandasSeries, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[pd.Series[float], pd.Series[float]]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: PandasFrame, positive: Any=None, weights: Values | None=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, pd.DataFrame]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: PandasFrame, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[pd.DataFrame, pd.DataFrame]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: OtherFrame, positive: Any=None, weights: Values | None=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, OtherFrame]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: OtherFrame, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[OtherFrame, OtherFrame]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: AnyShape, positive: Any=None, weights: Values | None=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, Floats]: ...
@overload
def binary_cross_entropy_with_grad(y: Any, *, logits: AnyShape, positive: Any=None, weights: Values | None=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[Floats, Floats]: ...

@overload
def categorical_cross_entropy(y: Any, *, probs: Values | None=None, logits: Values | None=None, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> float:
    r"""The cross-entropy loss of predictions over several classes.

    Parameters
    ----------
    y : the targets: an index or a label for each example, or a one-hot or soft row for each.
    probs, logits : the predictions, in any shape with the classes last. Pass one of the two.
    classes : the label of each column, in order. A frame's column names serve without it.
    weights : a weight for each example. One of weight 0 is left out, whatever it holds.
    class_weights : a weight for each class, in column order or as a dict by label.
    label_smoothing : the share of each target that is spread evenly over all classes.
    ignore : an index or label whose examples are left out, such as padding.
    reduction : "mean" divides the weighted sum by the total weight of the examples kept, "sum" does not,
        and "none" returns each weighted loss, with 0 for those left out.
    clip : if given, probabilities are first moved into [clip, 1 - clip].
    base : the unit: nats by default, 2 for bits, 10 for hartleys.

    Returns
    -------
    The loss, in the unit of `base`: a float, or with reduction "none" an array with one for each example.
    Predictions in a pandas frame then give a Series.

    Examples
    --------
    >>> round(infonb.categorical_cross_entropy([0, 1], probs=[[0.5, 0.5], [0.75, 0.25]], base=2), 3)
    1.5
    """
@overload
def categorical_cross_entropy(y: Any, *, probs: Sequence[Number] | None=None, logits: Sequence[Number] | None=None, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> float: ...
@overload
def categorical_cross_entropy(y: Any, *, probs: Mapping[Any, float] | None=None, logits: Mapping[Any, float] | None=None, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> float: ...
@overload
def categorical_cross_entropy(y: Any, *, probs: PandasSeries | None=None, logits: PandasSeries | None=None, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> float: ...
@overload
def categorical_cross_entropy(y: Any, *, probs: PandasFrame | None=None, logits: PandasFrame | None=None, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> pd.Series[float]: ...
@overload
def categorical_cross_entropy(y: Any, *, probs: HasColumns | None=None, logits: HasColumns | None=None, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> Floats: ...
@overload
def categorical_cross_entropy(y: Any, *, probs: AnyShape | None=None, logits: AnyShape | None=None, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> Floats: ...

@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: Sequence[Number], classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, Floats]:
    r"""The loss over several classes, and its gradient by the logits.

    Parameters
    ----------
    y, logits, classes, weights, class_weights, label_smoothing, ignore, reduction, clip, base : as in
        `categorical_cross_entropy`.

    Returns
    -------
    The loss, and its gradient in the shape, labels and float type of `logits`. With reduction "none", the
    gradient is that of the sum.

    Examples
    --------
    >>> loss, slopes = infonb.categorical_cross_entropy_with_grad([0], logits=[[0.0, 0.0]])
    >>> round(loss, 3), slopes.round(3)
    (0.693, array([[-0.5,  0.5]]))
    """
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: Sequence[Number], classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[float, Floats]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: Mapping[Outcome, float], classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, dict[Outcome, float]]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: Mapping[Outcome, float], classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[float, dict[Outcome, float]]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: PandasSeries, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, pd.Series[float]]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: PandasSeries, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[float, pd.Series[float]]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: PandasFrame, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, pd.DataFrame]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: PandasFrame, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[pd.Series[float], pd.DataFrame]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: OtherFrame, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, OtherFrame]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: OtherFrame, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[Floats, OtherFrame]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: AnyShape, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['mean', 'sum']='mean', clip: float | None=None, base: float | None=None) -> tuple[float, Floats]: ...
@overload
def categorical_cross_entropy_with_grad(y: Any, *, logits: AnyShape, classes: Iterable[Any] | None=None, weights: Values | None=None, class_weights: Values | None=None, label_smoothing: float=0, ignore: Any=None, reduction: Literal['none'], clip: float | None=None, base: float | None=None) -> tuple[Floats, Floats]: ...

@overload
def entropy_from_logits(z: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, temperature: float=1, base: float | None=None, axis: int=-1) -> float:
    r"""The entropy of `softmax(z / temperature)`, which is never formed.

    Parameters
    ----------
    z : logits, in any shape. One of -inf rules its class out.
    temperature : what the logits are divided by.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.
    axis : the axis along which the classes lie.

    Returns
    -------
    A float for one row of logits. For several, an array with one for each, or a Series for a pandas frame.

    Examples
    --------
    >>> infonb.entropy_from_logits([[5, 5, 5, 5], [1, 1, -np.inf, -np.inf]], base=2)
    array([2., 1.])
    """
@overload
def entropy_from_logits(z: PandasFrame, *, temperature: float=1, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def entropy_from_logits(z: Rows | HasColumns, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def entropy_from_logits(z: AnyShape, *, temperature: float=1, base: float | None=None, axis: int=-1) -> float | Floats: ...

@overload
def kl_from_logits(p_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, q_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, temperature: float=1, base: float | None=None, axis: int=-1) -> float:
    r"""The KL divergence between the softmaxes of two sets of logits, which are never formed.

    Parameters
    ----------
    p_logits : the logits of the reference, such as a teacher or an original. One of -inf rules its class out.
    q_logits : those of the model that is compared with it. If both have labels they pair by class.
    temperature : what both are divided by.
    base : the unit: nats by default, 2 for bits, 10 for hartleys.
    axis : the axis along which the classes lie. The other axes broadcast.

    Returns
    -------
    A float for one pair of rows. For several, an array with one for each, or a Series for a pandas frame.

    Examples
    --------
    >>> round(infonb.kl_from_logits([0, 0], [0, -800]), 3)
    399.307
    """
@overload
def kl_from_logits(p_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, q_logits: PandasFrame, *, temperature: float=1, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_from_logits(p_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, q_logits: Rows | HasColumns, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_from_logits(p_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, q_logits: AnyShape, *, temperature: float=1, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def kl_from_logits(p_logits: PandasFrame, q_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, temperature: float=1, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_from_logits(p_logits: PandasFrame, q_logits: PandasFrame, *, temperature: float=1, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_from_logits(p_logits: PandasFrame, q_logits: Rows | HasColumns, *, temperature: float=1, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_from_logits(p_logits: PandasFrame, q_logits: AnyShape, *, temperature: float=1, base: float | None=None, axis: int=-1) -> pd.Series[float]: ...
@overload
def kl_from_logits(p_logits: Rows | HasColumns, q_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_from_logits(p_logits: Rows | HasColumns, q_logits: PandasFrame, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_from_logits(p_logits: Rows | HasColumns, q_logits: Rows | HasColumns, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_from_logits(p_logits: Rows | HasColumns, q_logits: AnyShape, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_from_logits(p_logits: AnyShape, q_logits: Sequence[Number] | Mapping[Any, float] | PandasSeries, *, temperature: float=1, base: float | None=None, axis: int=-1) -> float | Floats: ...
@overload
def kl_from_logits(p_logits: AnyShape, q_logits: PandasFrame, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats | pd.Series[float]: ...
@overload
def kl_from_logits(p_logits: AnyShape, q_logits: Rows | HasColumns, *, temperature: float=1, base: float | None=None, axis: int=-1) -> Floats: ...
@overload
def kl_from_logits(p_logits: AnyShape, q_logits: AnyShape, *, temperature: float=1, base: float | None=None, axis: int=-1) -> float | Floats: ...
