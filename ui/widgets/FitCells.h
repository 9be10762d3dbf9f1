#pragma once

#include "itemmodels/TableRow.h"
#include "scheduling/TypeFit.h"

namespace pw {

// Those that take a fit give an empty cell for null, which is what a FitFollower has while it knows nothing.

/// The pill of a "Fits" column. It is green only for a fit that is not marginal and wastes little.
TableCell fitCell(const TypeFit *fit);
/// The bar of a "Share of a node used" column; amber where much is left idle, and empty where nothing fits.
TableCell shareCell(const TypeFit *fit);

/// Right-aligned, and muted if it is not known.
TableCell priceCell(Usd usd);
/// Of one pod on a node that is full of such pods; empty where nothing fits.
TableCell podPriceCell(const TypeFit *fit);
QString podPriceText(const TypeFit &fit);

/// "CPU", "Memory", "GPU" or "TPU".
QString resourceTitle(const NodeUse &use);
/// "48 of 58.2 GiB"
QString usedText(const NodeUse &use);
/// For a bar of that one resource.
BarSegment usedSegment(const NodeUse &use);

} // namespace pw
