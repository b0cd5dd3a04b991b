// The broker's bind and connect, for Unix sockets within a program's territory. Landlock guards neither
// connecting nor abstract names, so the broker makes both calls itself, on a copy of the program's socket.
#pragma once

#include "sandbox/brokered_calls.hpp"

namespace beamref {

Answer name_socket(const Caller& caller);
Answer connect_socket(const Caller& caller);

}  // namespace beamref
