import SwiftUI

enum Palette {
    // These follow light and dark, so they are in the app's asset catalog.
    static let page: Color = Color("Page")
    static let text: Color = Color("Ink")
    static let quietText: Color = Color("QuietInk")
    static let accent: Color = Color("AccentColor")
    static let tint: Color = Color("ButtonFill")
    static let refusal: Color = Color("Refusal")

    static let face: [Color] = [Color(hex: 0x283357), Color(hex: 0x1C2440)]
    static let hole: Color = Color(hex: 0x11172B)
    static let rim: Color = Color(hex: 0x5A679A)
    static let best: Color = Color(hex: 0x5BE3A1)
    static let wins: Color = Color(hex: 0x17754A)
    static let redBar: Color = Color(hex: 0xF4565E)
    /// Darker than the disc, which would be lost on the light page.
    static let yellowBar: Color = Color(hex: 0xB88400)
}

extension Color {
    init(hex: Int) {
        func channel(_ shift: Int) -> Double { Double((hex >> shift) & 0xFF) / 255 }
        self.init(red: channel(16), green: channel(8), blue: channel(0))
    }
}
