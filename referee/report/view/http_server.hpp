// An HTTP server for the user's own browser. It listens on loopback alone, and refuses a request for another
// host name or from another site's page, so that no web page can read through it.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace beamref {

struct HttpRequest {
  bool is_post = false;
  std::string path;
  std::string query;
};

struct HttpResponse {
  int status = 200;
  std::string type = "text/plain";
  std::string body;
};

class HttpServer {
 public:
  // Several threads call it at once. What it throws is sent as an error.
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  // Port 0 is any that is free. Fails if it cannot listen.
  explicit HttpServer(int port);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  // "http://127.0.0.1:8018/"
  std::string address() const;
  // Until the process ends.
  void serve(const Handler& handler);

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace beamref
