// Unused, but the core has types of these names too. So here, as in Xcode, a view has to say which it means.

public struct Link<Label: View> {}

public struct Settings<Content: View> {}

public struct Stepper<Label: View> {}
