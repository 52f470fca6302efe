import FourUI
import SwiftUI

@main
struct FourInARowApp: App {
    var body: some Scene {
        WindowGroup { RootView() }
    }
}
