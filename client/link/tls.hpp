#pragma once

#include <boost/asio/ssl/context.hpp>

#include "client/link/server_address.hpp"

namespace tercet {

/// Throws if the CA file cannot be read.
inline boost::asio::ssl::context tls_context(const std::string& ca_file) {
  boost::asio::ssl::context context{boost::asio::ssl::context::tls_client};
  boost::system::error_code error;
  if (ca_file.empty()) {
    context.set_default_verify_paths(error);
  } else {
    context.load_verify_file(ca_file, error);
  }
  if (error) throw std::runtime_error("cannot read certificates from " + ca_file);
  return context;
}

inline void expect_host(SSL* tls, const std::string& host) {
  SSL_set_tlsext_host_name(tls, host.c_str());
  SSL_set1_host(tls, host.c_str());
  SSL_set_verify(tls, SSL_VERIFY_PEER, nullptr);
}

}  // namespace tercet
