// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Container.RootSignatureIncompatible: it is whole.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  // expected-error @below {{is cut short}}
  dxil.entry @main compute threads [1, 1, 1] root_signature [2, 0, 0, 0, 1, 0, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Container.RootSignatureIncompatible: its version is known.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  // expected-error @below {{is neither of version 1.0 nor 1.1}}
  dxil.entry @main compute threads [1, 1, 1] root_signature [3, 0, 0, 0, 0, 0, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Container.RootSignatureIncompatible: two root UAVs are not both at u0.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  // expected-error @below {{binds a register twice}}
  dxil.entry @main compute threads [1, 1, 1] root_signature [2, 0, 0, 0, 2, 0, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 48, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Container.RootSignatureIncompatible: data is not both static and volatile.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  // expected-error @below {{has a descriptor with invalid flags}}
  dxil.entry @main compute threads [1, 1, 1] root_signature [2, 0, 0, 0, 1, 0, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 36, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Container.RootSignatureIncompatible: a static sampler has an address mode.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  // expected-error @below {{has an invalid static sampler}}
  dxil.entry @main compute threads [1, 1, 1] root_signature [2, 0, 0, 0, 0, 0, 0, 0, 24, 0, 0, 0, 1, 0, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Container.RootSignatureIncompatible: a root UAV at u1 does not bind u0.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  // expected-error @below {{does not bind 'r'}}
  dxil.entry @main compute threads [1, 1, 1] root_signature [2, 0, 0, 0, 1, 0, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 36, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Container.RootSignatureIncompatible: a root UAV has no format.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint32
  // expected-error @below {{must bind 'r' in a table}}
  dxil.entry @main compute threads [1, 1, 1] root_signature [2, 0, 0, 0, 1, 0, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 36, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  dxil.func @main() {
    dxil.return
  }
}
