#include "process/environment.hpp"

#include <map>

#include <boost/process/v2/environment.hpp>

namespace beamref {

namespace environment = boost::process::v2::environment;

bool is_executable_file(const fs::path& path) {
  std::error_code no;
  return fs::is_regular_file(path, no) && ::access(path.c_str(), X_OK) == 0;
}

std::optional<fs::path> find_on_path(std::string_view name) {
  if (name.empty() || name.find('/') != std::string_view::npos) return std::nullopt;
  const std::vector<std::string> search{
      "PATH=" + (std::getenv("PATH") != nullptr ? variable_value("PATH") : "/usr/local/bin:/usr/bin:/bin")};
  const std::vector<environment::key_value_pair> pairs(search.begin(), search.end());
  const fs::path found = environment::find_executable(std::string(name), pairs).string();
  return is_executable_file(found) ? std::optional(fs::absolute(found)) : std::nullopt;
}

std::string variable_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> environment_with(const std::vector<std::string>& settings, bool inherit) {
  std::map<std::string, std::string> by_name;
  if (inherit) {
    for (const environment::key_value_pair_view pair : environment::current())
      by_name.emplace(pair.key().string(), pair.string());
  }
  for (const std::string& setting : settings) by_name[setting.substr(0, setting.find('='))] = setting;
  std::vector<std::string> all;
  for (auto& [name, setting] : by_name) {
    if (setting != name) all.push_back(std::move(setting));
  }
  return all;
}

}  // namespace beamref
