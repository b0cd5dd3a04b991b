#include "report/view/http_server.hpp"

#include <fcntl.h>

#include <cstdint>
#include <thread>
#include <vector>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Request = http::request<http::empty_body>;

constexpr std::chrono::seconds patience(30);

// With any port, since ssh may forward another to this one.
bool names_loopback(std::string_view host) {
  const std::size_t end = host.find_last_not_of("0123456789");
  if (end != std::string_view::npos && host[end] == ':') host = host.substr(0, end);
  return lower_case(host) == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

HttpResponse answer(const Request& request, const HttpServer::Handler& handler) try {
  const std::string host(request[http::field::host]);
  const std::string origin(request[http::field::origin]);
  if (!names_loopback(host)) return {.status = 403, .body = "This server answers only to localhost."};
  if (!origin.empty() && origin != "http://" + host)
    return {.status = 403, .body = "This server answers only to its own pages."};
  const http::verb method = request.method();
  if (method != http::verb::get && method != http::verb::head && method != http::verb::post)
    return {.status = 405, .body = "This server takes only GET, HEAD and POST."};
  const std::string target(request.target());
  const std::size_t mark = std::min(target.find('?'), target.size());
  return handler(
      {method == http::verb::post, target.substr(0, mark), target.substr(std::min(mark + 1, target.size()))});
} catch (const std::exception& problem) {
  return {.status = 500, .body = printable(problem.what())};
}

// Each step's handler keeps it alive until the next.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const HttpServer::Handler& handler)
      : stream_(std::move(socket)), handler_(handler) {}

  void read() {
    request_ = {};
    stream_.expires_after(patience);
    http::async_read(stream_, buffer_, request_, [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (!error) self->respond();
    });
  }

 private:
  void respond() {
    auto [status, type, body] = answer(request_, handler_);
    response_ = {static_cast<http::status>(status), request_.version(), std::move(body)};
    response_.set(http::field::content_type, type + "; charset=utf-8");
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("X-Frame-Options", "DENY");
    response_.set("Cross-Origin-Resource-Policy", "same-origin");
    response_.keep_alive(request_.keep_alive());
    response_.prepare_payload();
    if (request_.method() == http::verb::head) response_.body().clear();
    stream_.expires_after(patience);
    http::async_write(stream_, response_, [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (!error && self->response_.keep_alive()) self->read();
    });
  }

  boost::beast::tcp_stream stream_;
  const HttpServer::Handler& handler_;
  boost::beast::flat_buffer buffer_;
  Request request_;
  http::response<http::string_body> response_;
};

}  // namespace

struct HttpServer::Listener {
  asio::io_context context;
  tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};

  void accept(const Handler& handler) {
    acceptor.async_accept(asio::make_strand(context), [this, &handler](ErrorCode error, tcp::socket socket) {
      if (!error) {
        std::ignore = socket.set_option(tcp::no_delay(true), error);
        std::make_shared<Connection>(std::move(socket), handler)->read();
      }
      // With no descriptor left, accepting would fail again at once.
      pause.expires_after(std::chrono::milliseconds(error ? 100 : 0));
      pause.async_wait([this, &handler](ErrorCode) { accept(handler); });
    });
  }
};

HttpServer::HttpServer(int port) : listener_(std::make_unique<Listener>()) {
  try {
    listener_->acceptor = {listener_->context,
                           {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)}};
  } catch (const boost::system::system_error& problem) {
    fail("cannot listen on port {}: {}", port, problem.code().message());
  }
  checked(::fcntl(listener_->acceptor.native_handle(), F_SETFD, FD_CLOEXEC),
          "keep the port from other programs");
}

HttpServer::~HttpServer() = default;

std::string HttpServer::address() const {
  return fmt::format("http://127.0.0.1:{}/", listener_->acceptor.local_endpoint().port());
}

void HttpServer::serve(const Handler& handler) {
  // An analysis or a long log holds one up, and the others go on.
  std::vector<std::jthread> threads(4);
  listener_->accept(handler);
  for (std::jthread& thread : threads) thread = std::jthread([&] { listener_->context.run(); });
}

}  // namespace beamref
