// Several tiers as text: "small,large", or "all".
#pragma once

#include <string>
#include <vector>

#include "game/tier.hpp"

namespace beamref {

std::vector<Tier> parse_tiers(std::string_view text);
std::string tiers_text(const std::vector<Tier>& tiers);

}  // namespace beamref
