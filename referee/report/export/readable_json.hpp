#pragma once

#include <string>

#include <boost/json/fwd.hpp>

namespace beamref {

// On one line, with spaces, and with 49.7 where Boost.JSON would write 4.97E1.
std::string readable_json(const boost::json::value& value);

}  // namespace beamref
