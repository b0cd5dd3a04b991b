// A copy of the product that any user can run, on one of the systems that the sandbox must hold on.
#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

#include "sandbox/landlock.hpp"
#include "support/text.hpp"
#include "support/workbench.hpp"

namespace beamref::testing {

// Each is a prefix for a command.
inline std::vector<std::string> users() {
  if (::geteuid() != 0) return {""};
  return {"", "setpriv --reuid=65534 --regid=65534 --clear-groups "};
}

inline std::string with_abi(int abi) { return fmt::format("env BEAMREF_LANDLOCK_ABI={} ", abi); }

// This kernel with the rights of each older Landlock masked, and as one that overstates its version.
inline std::vector<std::string> kernels() {
  std::vector<std::string> prefixes;
  for (int abi = 1; abi <= require_sandbox().abi; ++abi) prefixes.push_back(with_abi(abi));
  if (require_sandbox().confines_signals()) prefixes.emplace_back("kernel without-scopes ");
  return prefixes;
}

class Confined : public Workbench {
 public:
  explicit Confined(std::string user = "") : user_(std::move(user)) {
    ok("mkdir -p bin/bots bots; cp $(type -P beamref) bin; cp $(dirname $(type -P beamref))/bots/random "
       "bin/bots; cp $(type -P probe actor) bots; echo secret | tee private > shared; chmod 755 ..");
    if (!user_.empty()) ok("chown -R 65534:65534 . ../tmp");
  }

  Ran beamref(int code, const std::string& arguments, const std::string& kernel = "") const {
    return expect(code, fmt::format("rm -rf run; {}{}bin/beamref {} --out run", kernel, user_, arguments));
  }

  // Checks what the probe could do in both of its games, next to a sleeping process of the same user whose ID
  // is $victim.
  void check(bool can, const std::vector<std::string>& attempts, const std::string& options,
             const std::string& kernel = "") const {
    ok(fmt::format(
        "{0}sleep 60 & victim=$!; until grep -q sleep /proc/$victim/comm; do :; done; rm -rf run;"
        "{0}touch spare spare-2 spare-3; attempts=\"{1}\"; SECRET=1 {2}{0}bin/beamref match \"bots/probe "
        "${{attempts//\\//%}}\" bots/actor --max-turns 2 --move-time 30s --out run {3} 9<private;"
        "code=$?; kill $victim; exit $code",
        user_, joined(attempts, " "), kernel, options));
    const boost::json::value played = cases("run").at(0);
    for (const boost::json::value& game : played.at("games").as_array()) {
      const std::string outcomes = text_of(game.at("notes").at(0).at("reply")).substr(4);
      REQUIRE(outcomes.size() == attempts.size());
      for (std::size_t index = 0; index < attempts.size(); ++index) {
        INFO(kernel << user_ << options << ": " << attempts[index]);
        CHECK((outcomes[index] == 'y') == can);
      }
    }
  }

 private:
  std::string user_;
};

}  // namespace beamref::testing
