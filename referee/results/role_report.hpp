// What every report says of the bots' roles: tables, JSON, and each bot's clearest weakness.
#pragma once

#include <boost/json/fwd.hpp>

#include "results/tables.hpp"

namespace beamref {

// By role and tier, and by opponent where there are several.
std::vector<Table> role_tables(const Results& results);
void add_roles_to_summary(const Results& results, int bot, boost::json::object& summary);

// A sentence, or nothing unless the games show a weakness beyond chance.
std::optional<std::string> clearest_weakness(const Results& results, int bot);

}  // namespace beamref
