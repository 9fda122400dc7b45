// A game's variants, clocks and sides as options to choose from.
#pragma once

#include "core/GameEntry.h"
#include "shell/models/ChoiceModel.h"

namespace gameverse {

QList<ChoiceModel::Option> optionsFor(const std::vector<Variant> &variants);
/// Boards that go by their size come from small to large, whichever is the default.
QList<ChoiceModel::Option> variantOptionsOf(const GameEntry &game);
/// The one that starts says so.
QList<ChoiceModel::Option> optionsFor(const PerSide<SideEntry> &sides, Turn starter);

} // namespace gameverse
